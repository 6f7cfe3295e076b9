// Package browsertest drives the director's pages in Chromium. It is a module
// of its own, so that users of the library never download the driver.
package browsertest

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	program string
	browser *rod.Browser
)

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		log.Fatal(err)
	}
}

func runTests(m *testing.M) error {
	chromium, err := exec.LookPath(cmp.Or(os.Getenv("CROUPIER_CHROMIUM"), "chromium"))
	if err != nil {
		return fmt.Errorf("install Chromium, or name it in CROUPIER_CHROMIUM: %w", err)
	}
	dir, err := os.MkdirTemp("", "browsertest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // it is in the temporary folder
	program = filepath.Join(dir, "director")
	if out, err := exec.Command("go", "build", "-C", "..", "-o", program, ".").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	// Chromium refuses to run as root inside its sandbox. The last flag keeps it off the network.
	l := launcher.New().Bin(chromium).Leakless(false).NoSandbox(os.Geteuid() == 0).UserDataDir(filepath.Join(dir, "profile")).
		Set("disable-gpu").Set("hide-scrollbars").Set("disable-quic").Set("disable-component-update").Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	control, err := l.Launch()
	if err != nil {
		return err
	}
	defer l.Cleanup()
	browser = rod.New().ControlURL(control).NoDefaultDevice().MustConnect()
	defer browser.MustClose()
	m.Run()
	return nil
}

// evening is the program, running in a folder of its own.
type evening struct {
	*testing.T
	dir, url, link string
	process        *exec.Cmd
	keyboard       io.WriteCloser
}

func newEvening(t *testing.T, flags ...string) *evening {
	t.Helper()
	e := &evening{T: t, dir: t.TempDir()}
	e.start("0", flags...)
	t.Cleanup(e.crash)
	return e
}

func (e *evening) start(port string, flags ...string) {
	e.process = exec.Command(program, append([]string{"-journal", "friday.jsonl", "-seed", "1", "-listen", port}, flags...)...)
	e.process.Dir, e.process.Stderr = e.dir, os.Stderr
	var err error
	e.keyboard, err = e.process.StdinPipe()
	require.NoError(e, err)
	screen, err := e.process.StdoutPipe()
	require.NoError(e, err)
	require.NoError(e, e.process.Start())
	for lines := bufio.NewScanner(screen); lines.Scan(); {
		if link := regexp.MustCompile(`(http://\S+)/director\?key=\w+`).FindStringSubmatch(lines.Text()); link != nil {
			e.link, e.url = link[0], link[1]
			go io.Copy(io.Discard, screen) //nolint:errcheck // it ends with the program
			return
		}
	}
	require.Fail(e, "the program printed no link")
}

func (e *evening) crash() {
	require.NoError(e, e.process.Process.Kill())
	_ = e.process.Wait() // which says that it was killed
}

func (e *evening) types(commands string) { fmt.Fprintln(e.keyboard, commands) }

// device is a page in a browser of its own.
type device struct {
	*testing.T
	page *rod.Page
}

func (e *evening) phone(address string) device     { return e.open(address, 390, 844, "") }
func (e *evening) television(script string) device { return e.open(e.url, 1280, 720, script) }

// open runs script before the page's own. An error in either fails the test.
func (e *evening) open(address string, width, height int, script string) device {
	private := browser.MustIncognito()
	page := private.MustPage().MustSetViewport(width, height, 1, false)
	page.MustEvalOnNewDocument(`for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
		addEventListener(kind, e => sessionStorage.faults += kind + " " + (e.message || e.reason || e.violatedDirective));` + script)
	e.Cleanup(func() {
		assert.Empty(e, page.MustEval(`() => sessionStorage.faults || ""`).Str())
		private.MustClose()
	})
	d := device{e.T, page}
	d.visit(address)
	return d
}

const patience = 20 * time.Second

func (d device) visit(address string) { d.page.Timeout(patience).MustNavigate(address).MustWaitLoad() }

// until waits for a JavaScript expression to be true.
func (d device) until(condition string) {
	d.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(30 * time.Millisecond) {
		if result, err := d.page.Eval("() => Boolean(" + condition + ")"); err == nil && result.Value.Bool() {
			return
		}
	}
	require.Fail(d, "never true: "+condition, d.page.MustElement("body").MustText())
}

func (d device) sees(text string) {
	d.Helper()
	d.until(fmt.Sprintf(`document.readyState == "complete" && document.body.innerText.replace(/\s+/g, " ").toLowerCase().includes(%q)`, strings.ToLower(text)))
}

// control finds what can be tapped by the start of its text.
func (d device) control(text string) *rod.Element {
	d.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll("a, button, summary")].find(e => e.checkVisibility() && e.innerText.trim().startsWith(%q))`, text)
	d.until(`document.readyState == "complete" && !posting && performance.now() - lastPost > 400 && ` + find)
	element := d.page.Timeout(patience).MustElementByJS("() => " + find)
	element.MustEval(`() => this.scrollIntoView({block: "center"})`)
	return element
}

// tap taps a control, and waits for the text that should follow.
func (d device) tap(text, then string) {
	d.Helper()
	require.NoError(d, d.control(text).Click(proto.InputMouseButtonLeft, 1))
	d.sees(then)
}

func (d device) field(id string) *rod.Element { return d.page.Timeout(patience).MustElement("#" + id) }
func (d device) fill(id, text string)         { d.field(id).MustSelectAllText().MustInput(text) }

// check holds a page to what every page must be, and saves its picture if CROUPIER_SCREENSHOTS names a folder.
func (d device) check(name string) {
	d.Helper()
	assert.False(d, d.page.MustEval(`() => document.documentElement.scrollWidth > innerWidth`).Bool(), "%s scrolls sideways", name)
	tree, err := proto.AccessibilityGetFullAXTree{}.Call(d.page)
	require.NoError(d, err)
	for _, node := range tree.Nodes {
		if !node.Ignored && node.Role != nil && regexp.MustCompile(`^(button|link|textbox|searchbox|combobox|checkbox|image)$`).MatchString(node.Role.Value.Str()) {
			assert.NotEmpty(d, node.Name.Value.Str(), "%s has a %s with no name", name, node.Role.Value)
		}
	}
	if dir := os.Getenv("CROUPIER_SCREENSHOTS"); dir != "" {
		d.page.MustScreenshot(filepath.Join(dir, name+".png"))
	}
}
