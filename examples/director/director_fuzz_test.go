package main

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/examples/internal/cmdline"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/tournament"
)

// leavesFolder matches what may be a path out of the test's own folder.
var leavesFolder = regexp.MustCompile(`(^|\D)/|\.\.|\\`)

// Terms are refused in plain words, or else make a tournament whose levels are read back from the page that edits them.
func FuzzFlags(f *testing.F) {
	for _, line := range []string{
		"game holdem:limit,razz\nchange 8\nseats 6", "game holdem/players=6+stud", "buy-in 40+5\nrebuy 5000/7.50\nprizes 50/30/20\nmin-prizes 30/10",
		"hours 4h30\nfield 18\nchip-set 25:150,100:150,1000:200\nstart 7:30pm", "points 10/7/5\nknockout-points 0.5\nstack 20k\nchip 5",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, lines string) {
		args, flags := []string{"-journal", "unused"}, newFlags()
		for line := range strings.SplitSeq(lines, "\n") {
			name, value, _ := strings.Cut(line, " ")
			if known := flags.Lookup(name); known != nil && isSetting(known) && name != "house" {
				args = append(args, "-"+name+"="+value)
			}
		}
		var config tournament.Config
		opts, err := parseOptions(args, io.Discard)
		if err == nil {
			config, _, err = opts.config()
		}
		if err != nil {
			require.NotEqual(t, err.Error(), table.French.Sprint(err))
			return
		}
		again, err := new(sheetReader).structure(strings.NewReader(levelsSheet(config)), cmdline.Games(&config), 0)
		require.NoError(t, err, levelsSheet(config))
		require.Equal(t, config.Levels, again.levels)
	})
}

// A list of members or of stacks is refused by its line, or else has a name in every row.
func FuzzLists(f *testing.F) {
	f.Add("Nom;Prénom;Alias 1;Jetons\nRoi;Zoé;Zo/Z;1 500\nDame;Bo;;2,5k\nTotal;;;4000\n")
	f.Fuzz(func(t *testing.T, text string) {
		members, badMembers := new(sheetReader).members(strings.NewReader(text))
		players, badStacks := new(sheetReader).stacks(strings.NewReader(text))
		for _, err := range []error{badMembers, badStacks} {
			if err != nil {
				require.Regexp(t, `^line [1-9]`, err.Error())
			}
		}
		for _, member := range members {
			require.NotContains(t, append(member.Aliases, member.Name), "")
		}
		for _, player := range players {
			require.NotEmpty(t, player.Name)
			require.Positive(t, player.Chips)
		}
	})
}

// Whatever a form holds, a page answers, no text becomes its markup, and a refusal leaves the journal as it was.
func FuzzForms(f *testing.F) {
	paths := []string{"do", "setup", "floor/chips", "floor/words", "floor/string", "floor/reopen", "floor/out-of-turn", "floor/card-exposed", "floor/showed-hand"}
	f.Add(uint8(0), "verb=rename&w=%231;&w=<zz>&field=a&next=/director/tables")
	f.Add(uint8(1), "stack=5000&game=razz&names=<zz>%0ABo&levels=bb,minutes%0A10,12&hours=")
	for i := 2; i < len(paths); i++ {
		f.Add(uint8(i), "street=1&blind=100&bet=300&before=100&in=100&all-in=350&chips=2x100&more=100&amount=600&then=900&word=raise&position=1&nth=1&acted=1")
	}
	f.Fuzz(func(t *testing.T, which uint8, query string) {
		form, _ := url.ParseQuery(query) // it keeps what it can read
		if leavesFolder.MatchString(strings.Join(form["w"], " ")) || len(query) > 2000 {
			t.Skip()
		}
		r, path := newRoom(t, "add Ana\nadd Bo"), "/director/"+paths[int(which)%len(paths)]
		t.Chdir(r.dir)
		before := r.read("journal.jsonl")
		form.Set("seen", r.form("", "").Get("seen"))
		if strings.Contains(path, "floor") {
			path, form = path+"?ask=1&"+form.Encode(), nil
		}
		status, page := r.send(r.client, r.request(path, form))
		require.Less(t, status, http.StatusInternalServerError, page)
		require.NotContains(t, page, "<zz")
		if form == nil || strings.Contains(page, `class="reply refused"`) || strings.Contains(page, `class="error"`) {
			require.Equal(t, before, r.read("journal.jsonl"))
		}
	})
}

// An address never lacks its host, which would open it to every network, and reads back as itself.
func FuzzListen(f *testing.F) {
	for _, text := range []string{"8080", ":8080", "0.0.0.0:80", "[::1]:0", "[]:80"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := parseListen(text)
		if err != nil {
			return
		}
		require.False(t, strings.HasPrefix(address, ":"), address)
		again, err := parseListen(address)
		require.NoError(t, err)
		require.Equal(t, address, again)
	})
}
