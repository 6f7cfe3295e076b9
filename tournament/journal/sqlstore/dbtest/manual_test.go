package dbtest

import (
	"bufio"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// buildManualsServer builds the program of docs/database.md, with the driver's file that it shows.
func buildManualsServer(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/database.md")
	require.NoError(t, err)
	dir := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "build", "-o", filepath.Join(dir, "server"))
	for name, pattern := range map[string]string{"main.go": "(?s)```go\n(.*?)```", "driver.go": "(?s)driver.go <<'EOF'\n(.*?)EOF"} {
		match := regexp.MustCompile(pattern).FindSubmatch(page)
		require.NotNil(t, match, name)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), match[1], 0o600))
		build.Args = append(build.Args, filepath.Join(dir, name))
	}
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return filepath.Join(dir, "server")
}

func TestTheManualsServerFailsOver(t *testing.T) {
	d := newDatabase(t, "pgx")
	program := buildManualsServer(t)
	start := func(args ...string) (*exec.Cmd, func() string) {
		cmd := exec.CommandContext(t.Context(), program, append([]string{"-database", d.source, "-listen", "127.0.0.1:0"}, args...)...)
		cmd.Stderr = t.Output()
		output, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() }) // the test's context kills it
		return cmd, func() string {
			line, err := bufio.NewReader(output).ReadString('\n')
			require.NoError(t, err)
			return "http://" + strings.TrimSpace(strings.TrimPrefix(line, "serving on "))
		}
	}
	register := func(server, name string) string {
		response, err := http.PostForm(server+"/players", url.Values{"name": {name}})
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		return string(body)
	}

	primary, serving := start()
	first := serving()
	_, serving = start("-standby-for", first+"/health")
	assert.Equal(t, "players: 1\n", register(first, "Ada"))
	require.NoError(t, primary.Process.Kill())
	second := serving()
	assert.Equal(t, "players: 2\n", register(second, "Bo"))

	_, serving = start() // while the second still runs
	third := serving()
	assert.Contains(t, register(second, "Cy"), "ask the other server")
	assert.Equal(t, "players: 3\n", register(third, "Cy"))
}
