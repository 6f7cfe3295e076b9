package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/table"
)

func TestTheFloorRulesFromAFewFacts(t *testing.T) {
	r := newRoom(t, fourPlayers)
	for _, c := range []struct{ call, own, others string }{
		{"chips?blind=100&chips=100+25", "The player calls 100, and takes back 25.*P4", "tda2024 the same"},
		{"chips?street=1&bet=100&chips=1000", "The player calls 100, and takes back 900.*P9", "tda2024 the same"},
		// Half as much again as the bet is a raise in the French book, and TDA asks for half of the last raise.
		{"chips?street=1&before=100&bet=300&chips=4x100", "The player calls 300, and takes back 100", "tda2024 differs The player raises to 500"},
		{"chips?blind=100&in=100&bet=400&chips=3x100", "The player calls 400", "tda2024 the same"},
		{"chips?street=1&bet=100&chips=100+25&last=yes", "The player raises to 125, all-in", "tda2024"},
		{"string?street=1&bet=100&chips=100&more=500", "The player calls 100.*P5", "tda2024 the same"},
		{"words?street=1&bet=100&word=call&chips=5x100", "The player calls 100, and takes back 400.*P8", "tda2024 the same"},
		{"reopen?street=1&in=100&all-in=150", "The player calls 150.*P7", "tda2024 the same"},
		{"out-of-turn?street=1&word=raise&amount=200&then=500", "P11", "tda2024 differs"},
		{"card-exposed?position=1&nth=1", "misdeal[^.]*. P37", "tda2024"},
		{"card-exposed?position=4&nth=1", "gets a new card, and the exposed one is burnt.*P37", "tda2024"},
		{"showed-hand?", "P45.*Your options", "tda2024 differs"},
	} {
		own, others, _ := strings.Cut(r.text("/director/floor/"+c.call+"&ask=1"), "In another house")
		assert.Regexp(t, "The ruling partouche.*(?i:"+c.own+")", own, c.call)
		assert.Contains(t, others, c.others, c.call)
	}
}

func TestABadFactIsRefusedBesideItsField(t *testing.T) {
	r := newRoom(t, fourPlayers)
	for query, field := range map[string]string{
		"chips=": "chips", "chips=999x5": "chips", "chips=5&bet=x": "bet", "chips=5&bet=60": "bet", "chips=5&street=1&in=100": "bet", "chips=5&street=9": "street", "chips=5&in=99999999999999": "in",
	} {
		page := r.get("/director/floor/chips?ask=1&" + query)
		assert.Contains(t, page, `id="`+field+`-error"`, query)
		assert.NotContains(t, page, `id="ruling"`, query)
	}
}

func TestEveryCaseGetsARuling(t *testing.T) {
	const answers = "?ask=1&street=1&chips=2x100&more=100&amount=100"
	for _, flags := range [][]string{{"-house", "partouche"}, {"-house", "tda2024"}, {"-house", "aemb"}, {"-game", "razz"}} {
		r := newRoom(t, fourPlayers, flags...)
		links := regexp.MustCompile(`/director/floor/[\w-]+`).FindAllString(r.get("/director/floor"), -1)
		require.NotEmpty(t, links)
		for kind := table.ShowedHand; kind.Offence(); kind++ {
			assert.Contains(t, links, "/director/floor/"+kind.String())
		}
		for _, link := range links {
			page := r.get(link + answers)
			if strings.HasSuffix(link, "reopen") {
				page = r.get(link + answers + "&in=150&all-in=175")
			}
			assert.Contains(t, page, `id="ruling"`, "%v %s", flags, link)
			if offence := regexp.MustCompile(`name="w" value="([^"]*)"><button>Record the offence`).FindStringSubmatch(page); offence != nil && flags[1] == "tda2024" {
				assert.Contains(t, r.tap("offence", "#1; "+offence[1]), "Done: offence by Ana", link)
				r.types("undo")
			}
		}
	}
}
