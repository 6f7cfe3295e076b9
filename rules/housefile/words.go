package housefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/croupier/croupier/rules"
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
	"github.com/croupier/croupier/table/spelling"
)

// scriptWords gives, for an offence's name, its words in the script's "offence" where
// they differ. Package script lies above this one, and has a test that the two agree.
var scriptWords = map[string]string{
	"showed-hand": "shows-hand", "talked": "talk", "advised": "advice", "peeked": "peek", "passed-chips": "passes-chips",
	"hid-chips": "hides-chips", "dodged-blind": "dodges-blind", "left-live-hand": "leaves-hand",
	"soft-played": "soft-play, soft-plays", "colluded": "collusion, colludes, chip-dumping", "phoned": "phone, phones",
	"used-device": "device, uses-device", "used-tool": "strategy-tool", "miscalled": "miscall, miscalls",
	"disclosed": "disclosure, discloses", "delayed": "delay, stalling", "touched": "touching, touches", "abused": "abuse",
	"chattered": "chatter", "threw-card-off": "card-off-table, throws-card", "bet-fouled-deck": "bets-fouled-deck",
	"acted-out-of-turn": "out-of-turn", "said-pot": "says-pot", "folded-early": "folds-early", "exposed-card": "exposes-card",
	"mucked-unshown": "mucks-unshown",
}

func wordsFor(kind table.IncidentKind) string {
	return cmp.Or(scriptWords[kind.String()], kind.String())
}

func spellOffence(kind table.IncidentKind) string {
	if kind == table.NoIncident {
		return ""
	}
	word, _, _ := strings.Cut(wordsFor(kind), ",")
	return word
}

// parseOffence takes an offence's name or its word in a script, in either language.
func parseOffence(text string) (table.IncidentKind, error) {
	if text == "" {
		return table.NoIncident, nil
	}
	var all []string
	for kind := table.NoIncident + 1; kind.Valid(); kind++ {
		if !kind.Offence() || kind == table.ClubOffence {
			continue
		}
		words := wordsFor(kind)
		names := append(strings.Split(words+", "+lang.French.Sprint(lang.Phrase("{typed}"+words)), ", "), kind.String(), lang.French.Sprint(kind))
		if slices.ContainsFunc(names, func(name string) bool { return spelling.Plain(name) == spelling.Plain(text) }) {
			return kind, nil
		}
		all = append(all, names...)
	}
	near, _ := spelling.Nearest(text, all)
	return table.NoIncident, lang.Errorf("unknown offence %.40q: the nearest is %q. For an offence of the club's own, leave this line out", text, near)
}

var counted = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,3}(?:[,\pZ]\d{3})+|\d*)\pZ*(\pL[\pL\pZ-]*)?$`)
})

// cutCount splits text such as "2 big blinds" or "1,000". With no number, the count is 1.
func cutCount(text string) (count int64, unit string, ok bool) {
	parts := counted().FindStringSubmatch(text)
	if parts == nil {
		return 0, "", false
	}
	count, err := strconv.ParseInt(cmp.Or(strings.Join(spelling.Words(parts[1]), ""), "1"), 10, 64)
	return count, spelling.Plain(parts[2]), err == nil && count > 0
}

// isOneOf reports whether unit is among the spellings, in English or in French.
func isOneOf(unit string, spellings lang.Phrase) bool {
	all := strings.Split(lang.English.Sprint(spellings)+"|"+lang.French.Sprint(spellings), "|")
	return slices.ContainsFunc(all, func(each string) bool { return spelling.Plain(each) == unit })
}

// asInt keeps a count that is too large from wrapping round where an int has 32 bits.
func asInt(count int64) int { return int(min(count, 1<<30)) }

func parseFine(text string) (rules.ClubFine, error) {
	switch count, unit, ok := cutCount(text); {
	case text == "":
		return rules.ClubFine{}, nil
	case ok && (unit == "" || isOneOf(unit, "{house file}chip|chips")):
		return rules.ClubFine{Chips: table.Chips(count)}, nil
	case ok && isOneOf(unit, "{house file}small blind|small blinds|sb"):
		return rules.ClubFine{SmallBlinds: asInt(count)}, nil
	case ok && isOneOf(unit, "{house file}big blind|big blinds|bb"):
		return rules.ClubFine{BigBlinds: asInt(count)}, nil
	}
	return rules.ClubFine{}, lang.Errorf(`a fine is like 100, "1 small blind" or "2 big blinds", not %.40q`, text)
}

func parsePenalty(text string) (table.Penalty, error) {
	switch count, unit, ok := cutCount(text); {
	case text == "", ok && count == 1 && isOneOf(unit, "{house file}warning"):
		return table.Penalty{Sanction: table.Warning}, nil
	case ok && count == 1 && isOneOf(unit, "{house file}disqualification"):
		return table.Penalty{Sanction: table.Disqualification}, nil
	case ok && isOneOf(unit, "{house file}hand|hands"):
		return table.Penalty{Sanction: table.MissedHands, Count: asInt(count)}, nil
	case ok && isOneOf(unit, "{house file}round|rounds|orbit|orbits"):
		return table.Penalty{Sanction: table.MissedRounds, Count: asInt(count)}, nil
	}
	return table.Penalty{}, lang.Errorf(`a penalty is like "warning", "2 hands", "1 round" or "disqualification", not %.40q`, text)
}

func spellCount(count int64, unit string) string {
	switch count {
	case 0:
		return ""
	case 1:
		return "1 " + unit
	}
	return strconv.FormatInt(count, 10) + " " + unit + "s"
}

func spellFine(f rules.ClubFine) string {
	return spellCount(int64(f.Chips), "chip") + spellCount(int64(f.SmallBlinds), "small blind") + spellCount(int64(f.BigBlinds), "big blind")
}

func spellPenalty(p table.Penalty) string {
	switch p.Sanction {
	case table.MissedHands:
		return spellCount(int64(p.Count), "hand")
	case table.MissedRounds:
		return spellCount(int64(p.Count), "round")
	case table.Disqualification:
		return p.Sanction.String()
	}
	return ""
}
