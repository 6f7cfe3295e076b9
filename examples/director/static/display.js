// What only the room's display does: it chimes, stays awake, and turns the pages of long lists.
"use strict";

const audio = new AudioContext();
const showSound = () => document.body.classList.toggle("sounding", audio.state === "running");
audio.onstatechange = showSound;
showSound();

function chime(...pitches) {
  if (audio.state !== "running") return; // or they would all ring when the sound is turned on
  pitches.forEach((pitch, i) => {
    const at = audio.currentTime + i * 0.35, tone = audio.createOscillator(), volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.5, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + 1.8);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 1.8);
  });
}

let before = null;

document.addEventListener("tick", () => {
  const minute = 60000, left = timeLeft("left"), bar = document.querySelector(".progress");
  if (before && pulse.level !== before.level) chime(523, 659, 784, 1047);
  else if (before && before.left > minute && left <= minute && !before.warned) chime(880, 880);
  // A pulse may put the clock back by a few milliseconds, which must not ring twice.
  const warned = left <= minute || (left < minute + 2000 && before !== null && before.warned);
  before = { level: pulse.level, left, warned };
  document.body.classList.toggle("last-minute", pulse.running && left > 0 && left <= minute);
  if (bar) bar.style.setProperty("--done", 100 - 100 * left / bar.dataset.length + "%");
});

// Browsers lend a wake lock only to localhost and HTTPS. Elsewhere a playing video does much the same.
function stayAwake() {
  if (document.hidden) return;
  if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(playVideo);
  else playVideo();
}

function playVideo() {
  let video = document.querySelector("video");
  if (!video) {
    const canvas = document.createElement("canvas");
    setInterval(() => canvas.getContext("2d").fillRect(0, 0, 1, 1), 1000);
    video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, srcObject: canvas.captureStream() });
    video.setAttribute("aria-hidden", "true");
    document.body.append(video);
  }
  video.play().catch(() => {}); // the next click tries again
}

// A browser makes no sound until somebody has touched the page.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, event => {
    audio.resume().then(() => event.target.id === "sound" && chime(784));
    stayAwake();
    if (gesture !== "click" || event.target.id !== "full") return;
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

let pointing = 0;
document.addEventListener("pointermove", () => {
  document.body.classList.add("pointing");
  clearTimeout(pointing);
  pointing = setTimeout(() => document.body.classList.remove("pointing"), 4000);
});

setInterval(() => {
  for (const list of all(".roll")) {
    const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
    list.scrollTo({ top: atEnd ? 0 : list.scrollTop + list.clientHeight * 0.8, behavior: "smooth" });
  }
}, 6000);
