package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWholeEveningFromAPhoneWithNoConsole(t *testing.T) {
	e := newEvening(t)
	require.NoError(t, e.keyboard.Close())
	phone, tv := e.phone(e.link), e.television("")
	phone.sees("Nobody is registered yet.")
	phone.check("empty")

	phone.tap("Set up the event", "Starting stack")
	phone.fill("stack", "plenty")
	phone.fill("seats", "3")
	phone.fill("names", "Ana\nBo\nCy\n<b>Di</b>")
	phone.tap("Save", "Want a whole number.")
	phone.until(`document.activeElement.id == "stack"`)
	phone.check("setup")
	phone.fill("stack", "5000")
	phone.tap("Save", "The event is set up.")
	phone.tap("Draw the seats", "Done: draw the seats")
	tv.sees("<b>Di</b>")
	phone.tap("Start the clock", "Done: start")

	bust := func(name string) {
		phone.tap("Close", "")
		phone.tap(name, "Correct the name")
		phone.tap("Bust", "Done: bust "+name)
	}
	bust("Ana")
	phone.check("reply")
	tv.sees("3 / 4")
	phone.tap("Undo", "Undone")
	tv.sees("4 / 4")
	bust("Bo")
	phone.tap("Close", "")
	phone.tap("Bo", "Re-enter")
	phone.tap("Re-enter", "Done: re-entry for Bo")
	bust("Bo")
	phone.tap("Confirm", "Done: draw the final table")
	bust("Cy")
	bust("Ana")
	tv.sees("1st <b>Di</b>")
	tv.check("results")
	phone.tap("League", "Nights counted: 1")
	phone.check("league")
}

// fullRoom is an evening of twenty players, whose seats are drawn.
func fullRoom(t *testing.T) *evening {
	t.Helper()
	players, err := filepath.Abs("../players.csv")
	require.NoError(t, err)
	e := newEvening(t, "-players", players, "-buy-in", "50")
	e.types("draw")
	return e
}

func TestEveryPageFitsAndHasNamesForAScreenReader(t *testing.T) {
	e := fullRoom(t)
	phone, tv := e.phone(e.link), e.television("")
	tv.sees("Take your seats")
	tv.check("draw")
	e.types("start\nlevel 7\ntime -7:18\nbust #3\nbust #5\npenalty #1; 1 round; talk")
	tv.sees("18 / 20")
	tv.page.Keyboard.MustType(input.Space)
	tv.until(`audio.state == "running"`)
	tv.check("display")
	for _, look := range []string{"theme=dark&lang=en", "theme=light&lang=fr"} {
		for _, path := range []string{
			"director", "director/player/2", "director/tables", "director/floor", "director/floor/chips", "director/floor/showed-hand",
			"director/history", "director/more", "players", "players/structure", "players/rules", "players/league",
		} {
			phone.visit(e.url + "/" + path + "?" + look)
			phone.check(strings.ReplaceAll(path, "/", "-") + "-" + look[len(look)-2:])
		}
	}
	e.types("level 16\nmove #2 2")
	tv.sees("Take your seats")
	tv.check("move")
	tv.visit(e.url + "/?theme=light&lang=fr")
	tv.sees("Tapis moyen")
	assert.Equal(t, "light", tv.page.MustEval(`() => getComputedStyle(document.body).colorScheme`).Str())
	tv.check("display-fr")
}

func TestTwoDirectorsSeeEachOtherAndADoubleTapCountsOnce(t *testing.T) {
	e := fullRoom(t)
	e.types("start\npause\nlevel 2")
	first, second := e.phone(e.link), e.phone(e.link)
	second.fill("name", "Half typ")
	first.sees("Level 2")
	button := first.control("+1 min")
	require.NoError(t, button.Click(proto.InputMouseButtonLeft, 1))
	require.NoError(t, first.page.Mouse.Click(proto.InputMouseButtonLeft, 2))
	second.sees("21:00")
	second.page.MustInsertText("ed")
	second.page.Keyboard.MustType(input.Enter)
	first.sees("Half typed")
	first.sees("21:00")

	player := e.phone(e.url + "/players")
	player.fill("filter", "HALF")
	player.until(`document.querySelectorAll("[data-name]:not([hidden])").length == 1`)
	player.sees("Half typed Table")
}

func TestTheDisplaySoundsStaysAwakeAndRecovers(t *testing.T) {
	e := fullRoom(t)
	e.types("start\npause\nlevel 2\ntime -18:59")
	tv := e.television(`window.tones = 0; window.locks = 0;
		OscillatorNode.prototype.start = OscillatorNode.prototype.stop = function () { tones += 0.5 };
		navigator.wakeLock.request = async () => { locks++; throw new Error("as on plain HTTP") }`)
	tv.sees("1:01")
	tv.until(`locks > 0 && !document.querySelector("video").paused`)
	tv.page.Keyboard.MustType(input.Space)
	tv.until(`audio.state == "running"`)
	e.types("resume")
	tv.until("tones == 2")
	e.types("pause\nlevel 3\ntime -19:58\nresume")
	tv.sees("Level 4")
	tv.until("tones >= 6")

	e.types("pause\nlevel 5")
	tv.sees("Level 5 Paused 20:00")
	e.crash()
	tv.sees("Connection lost")
	e.start(e.url[strings.LastIndex(e.url, ":"):])
	e.types("time -5")
	tv.sees("Level 5 Paused 15:00")
	tv.until(`document.getElementById("offline").hidden`)
}

func TestCallingTheFloor(t *testing.T) {
	e := fullRoom(t)
	e.types("start\nlevel 2\nrename #1; Ana")
	phone := e.phone(e.link)
	phone.tap("Floor", "What happened?")
	phone.fill("q", "string bet")
	phone.tap("Search", "Only the first motion")
	phone.tap("Chips pushed in silence", "The bet to match")
	phone.field("street").MustSelect("Flop")
	phone.fill("before", "100")
	phone.fill("bet", "300")
	phone.fill("chips", "4x100")
	phone.tap("Give the ruling", "The player calls 300, and takes back 100")
	phone.sees("tda2024 differs The player raises to 500")
	phone.check("ruling")

	phone.field("who").MustSelect("Ana")
	phone.field("sanction").MustSelect("2 hands")
	phone.tap("Record the penalty", "Ana Hands to miss: 2")
	phone.tap("Hand played", "Ana Hands to miss: 1")
}
