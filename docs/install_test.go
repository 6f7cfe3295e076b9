//go:build exhaustive

package docs_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func init() { exhaustive = true }

// This installs the last commit, and not what has been changed since.
func TestItInstallsAsTheReadmeSays(t *testing.T) {
	if err := exec.CommandContext(t.Context(), "git", "-C", root, "rev-parse", "HEAD").Run(); err != nil {
		t.Skip("it needs git, and a checkout")
	}
	checkout, err := filepath.Abs(root)
	require.NoError(t, err)
	repository, gopath := t.TempDir(), t.TempDir()
	// Other modules come from this machine's cache, and the test leaves nothing in it.
	proxies := strings.Fields(goCommand(t, "env", "GOMODCACHE", "GOPROXY"))
	sh := func(dir, script string) string {
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "CHECKOUT="+checkout, "GOPATH="+gopath, "GOBIN=", "GOMODCACHE=", "GOSUMDB=off",
			"GOFLAGS=-modcacherw -trimpath", "GOPROXY=file://"+proxies[0]+"/cache/download,"+proxies[1],
			"PATH="+filepath.Join(gopath, "bin")+":"+os.Getenv("PATH"))
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s\n%s", script, out)
		return string(out)
	}
	sh(repository, `git init -q; git fetch -q --update-shallow "$CHECKOUT" HEAD; git checkout -q -B main FETCH_HEAD`)

	path := filepath.Join(root, "README.md")
	var source, ruling string
	for _, b := range parse(t, path, pages(t)[path]).blocks {
		switch {
		case b.language == "go":
			source = b.text
		case b.language == "text":
			ruling = b.text
		case b.runBy != "":
			club := t.TempDir()
			require.NoError(t, os.WriteFile(filepath.Join(club, "main.go"), []byte(source), 0o600))
			assert.Contains(t, sh(club, strings.ReplaceAll(b.text, "/path/to/croupier", repository)), ruling)
		}
	}

	require.NoError(t, os.RemoveAll(repository))
	sh(gopath, "rm -r pkg") // the programs must need none of their source
	empty := t.TempDir()
	for _, use := range []struct{ command, want string }{
		{"echo 'blinds 5 10; stacks 500 500; deal' | dealer -lang fr", "petite blinde"},
		{`printf 'add Ada\nadd Bo\nstart\nbust bo\n' | director -journal night.jsonl`, "The tournament is over."},
		{"echo quit | director -journal night.jsonl -listen 127.0.0.1:0", "/players"},
		{"equity AhKh QsQd", "1712304"},
		{"tournament -players 6 -quiet -phh hands.phhs", "Prize"},
		{"replay hands.phhs", " 0 differ, 0 refused"},
		{"server -bots 3", "Bot 3"},
		{`ultimate advise "As Ah" "Ad Kd 8c 6h 2s"`, "best: bet1x"},
	} {
		assert.Contains(t, sh(empty, use.command), use.want, use.command)
	}
	for _, name := range programs {
		assert.FileExists(t, filepath.Join(gopath, "bin", name))
	}
}
