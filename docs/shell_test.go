package docs_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var programs = []string{"dealer", "director", "equity", "replay", "server", "tournament", "ultimate"}

// A checkout builds each program once, when a page first needs it.
type checkout struct {
	dir, bin string
	ci       []string // the lines of .ci/run
	build    map[string]func() ([]byte, error)
}

func newCheckout(t *testing.T) *checkout {
	t.Helper()
	dir, err := filepath.Abs(root)
	require.NoError(t, err)
	c := &checkout{dir: dir, bin: t.TempDir(), build: map[string]func() ([]byte, error){}}
	for _, name := range programs {
		c.build[name] = sync.OnceValues(exec.CommandContext(t.Context(), "go", "build", "-C", dir, "-ldflags=-s", "-o", c.bin, "./examples/"+name).CombinedOutput)
	}
	script, err := os.ReadFile(filepath.Join(dir, ".ci", "run"))
	require.NoError(t, err)
	for line := range strings.Lines(string(script)) {
		c.ci = append(c.ci, strings.TrimSpace(strings.Replace(line, " -count=1", "", 1)))
	}
	return c
}

// A shell runs the commands of one page, in a folder of its own.
type shell struct {
	*checkout
	t       *testing.T
	folder  string
	private string // for files that the page must not see
	port    string

	lastTyped  string // the command that was last typed into
	stopServer func()
}

// The pages use this port, and the shell puts a free one in its place.
const shownPort = "8080"

// newShell makes the folder a module that can import the checkout, and read its files.
func newShell(t *testing.T, c *checkout) *shell {
	t.Helper()
	s := &shell{checkout: c, t: t, folder: t.TempDir(), private: t.TempDir()}
	s.write("go.mod", "module club\n\ngo 1.25.0\n")
	s.write("go.work", fmt.Sprintf("go 1.25.0\n\nuse .\nuse %q\n", c.dir))
	for _, name := range append([]string{"testdata"}, layers...) {
		require.NoError(t, os.Symlink(filepath.Join(c.dir, name), filepath.Join(s.folder, name)))
	}
	require.NoError(t, os.WriteFile(filepath.Join(s.private, "exports"), nil, 0o600))
	return s
}

// withFreePort moves a command to the loopback address and a free port. The port
// is chosen when a page first needs one, so that others have no time to take it.
func (s *shell) withFreePort(line string) string {
	if s.port == "" && port.MatchString(line) {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(s.t, err)
		s.port = fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
		require.NoError(s.t, listener.Close())
	}
	return port.ReplaceAllString(strings.ReplaceAll(line, "0.0.0.0:", "127.0.0.1:"), s.port)
}

// withShownPort undoes that in a command's output.
func (s *shell) withShownPort(output []byte) string {
	if s.port == "" {
		return string(output)
	}
	return strings.ReplaceAll(string(output), ":"+s.port, ":"+shownPort)
}

func (s *shell) write(name, text string) {
	folder, err := os.OpenRoot(s.folder) // which does not follow the links into the checkout
	require.NoError(s.t, err)
	require.NoError(s.t, folder.MkdirAll(filepath.Dir(name), 0o700))
	require.NoError(s.t, folder.WriteFile(name, []byte(text), 0o600))
	require.NoError(s.t, folder.Close())
}

var (
	goRun     = regexp.MustCompile(`go run \./examples/(\w+)( |$)`)
	program   = regexp.MustCompile(`(?:^|[|(;&] *|=\S* )(` + strings.Join(programs, "|") + `)\b`)
	inProject = regexp.MustCompile(`^(?:\w+=\S* )*(?:\.ci/|go .*(?: -C | \./\.\.\.| \./(?:` + strings.Join(layers, "|") + `)\b))`)
	port      = regexp.MustCompile(`\b` + shownPort + `\b`)
)

// run runs a step, unless it is left to CI or to the exhaustive tests.
func (s *shell) run(where string, st step) {
	if st.command == "" {
		require.NotEmpty(s.t, st.typed, "%s: output with no command", where)
		require.NotEmpty(s.t, s.lastTyped, "%s: there is no session to carry on", where)
		st.command = s.lastTyped
	} else if st.typed != "" {
		s.lastTyped = st.command
	}
	line := goRun.ReplaceAllString(st.command, "$1$2")
	if reason := s.putOff(line); reason != "" {
		s.t.Logf("%s: %s: %s", where, line, reason)
		return
	}
	if line == "kill -9 $!" {
		s.stopServer()
		return
	}
	s.provide(where, line)
	line = s.withFreePort(line)
	if strings.HasSuffix(line, " &") || strings.Contains(line, " -listen ") && st.typed == "" {
		s.serve(where, line, st)
		return
	}
	benchmark := strings.Contains(line, " -bench ")
	if benchmark {
		line += " -benchtime 1x -count 1"
	}
	if inProject.MatchString(line) {
		line = `(cd "$CHECKOUT" && ` + line + ")"
	}
	cmd := s.command(s.t.Context(), line+"\n"+`status=$?; export -p >"$EXPORTS"; exit $status`)
	cmd.Stdin = strings.NewReader(st.typed)
	out, err := cmd.CombinedOutput()
	output := s.withShownPort(out)
	assert.Equal(s.t, st.fails, err != nil, "%s: %s: %v\n%s", where, st.command, err, output)
	assert.True(s.t, st.matches(output), "%s: %s printed:\n%s", where, st.command, output)
	assert.NotContains(s.t, output, "testing: warning: no tests to run", where)
	if benchmark {
		assert.Regexp(s.t, `(?m)^Benchmark\S+\s+1\s+\d`, output, "%s: no benchmark ran", where)
	}
}

// provide builds the programs that a command needs, and looks for its other tools.
func (s *shell) provide(where, line string) {
	for _, tool := range []string{"curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil && strings.Contains(line, tool+" ") && os.Getenv("CI") == "" {
			s.t.Skipf("%s: the rest of the page needs %s", where, tool)
		}
	}
	// Other people's poker libraries are not ours to require, so their absence fails nothing.
	const peers = "examples/internal/peers"
	if strings.Contains(line, peers) && exec.CommandContext(s.t.Context(), "go", "mod", "download", "-C", filepath.Join(s.checkout.dir, peers)).Run() != nil {
		s.t.Skipf("%s: the rest of the page needs the modules of %s", where, peers)
	}
	for _, m := range program.FindAllStringSubmatch(line, -1) {
		out, err := s.build[m[1]]()
		require.NoError(s.t, err, "%s", out)
	}
}

// putOff returns the reason not to run a command, if there is one.
func (s *shell) putOff(line string) string {
	_, err := os.Stat(filepath.Join(s.dir, line))
	switch {
	case slices.Contains(s.ci, line):
		return ".ci/run runs it"
	case strings.HasPrefix(line, ".ci/") && err == nil:
		return "it is one of CI's scripts"
	case strings.HasPrefix(line, ".ci/") && os.Getenv("CI") == "":
		return "it needs a database or a browser, which CI has"
	case inProject.MatchString(line) && !strings.HasPrefix(line, "go doc ") && !exhaustive:
		return "it runs under -tags exhaustive"
	}
	return ""
}

func (s *shell) command(ctx context.Context, script string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "sh", "-c", `. "$EXPORTS"; cd "$PWD"; set -a`+"\n"+script)
	cmd.Dir = s.folder
	cmd.Env = append(cmd.Environ(), "CHECKOUT="+s.dir, "EXPORTS="+filepath.Join(s.private, "exports"),
		"GOBIN="+s.private, "GOWORK=", "PATH="+s.bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

// serve starts a server, and waits until it listens and has printed what is shown.
// After an ampersand it stays up until it is killed, or the page ends.
func (s *shell) serve(where, line string, st step) {
	require.NotEmpty(s.t, s.port, "%s: a server must listen on port %s", where, shownPort)
	line, stays := strings.CutSuffix(line, " &")
	log, err := os.CreateTemp(s.private, "log")
	require.NoError(s.t, err)
	ctx, kill := context.WithCancel(s.t.Context())
	cmd := s.command(ctx, "exec env "+line)
	cmd.Stdout, cmd.Stderr = log, log
	require.NoError(s.t, cmd.Start())
	stop := func() { kill(); _, _ = cmd.Wait(), log.Close() }
	if stays {
		s.stopServer = stop
		s.t.Cleanup(stop)
	} else {
		defer stop()
	}
	require.EventuallyWithT(s.t, func(t *assert.CollectT) {
		out, err := os.ReadFile(log.Name())
		require.NoError(t, err)
		conn, err := net.Dial("tcp", "127.0.0.1:"+s.port)
		require.NoError(t, err, "%s", out)
		require.NoError(t, conn.Close())
		assert.True(t, st.matches(s.withShownPort(out)), "it printed:\n%s", out)
	}, time.Minute, 20*time.Millisecond, "%s: %s", where, st.command)
}
