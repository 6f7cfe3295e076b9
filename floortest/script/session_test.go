package script_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/croupier/croupier/floortest/script"
	"github.com/croupier/croupier/table"
)

func TestEveryExpectationCanFail(t *testing.T) {
	s := after(t, "board 2c 7d 8c 3d Th;"+threeDealt+"; 3 call; 1 call; 2 check; 1 bet 100; 2 pushes 100 25")
	for wrong, found := range map[string]string{
		"turn 2": "turn 3", "turn none": "turn 3", "call 200": "call 100", "check": "call 100", "bring-in 100": "call 100",
		"raise 200 5000": "raise 200 4900", "raise none": "raise 200 4900", "wager 2 125": "wager 2 100", "pot 300": "pot 500",
		"stacks 4800 4800": "stacks 4800 4800 4900", "stacks 4800 4800 4900 1": "stacks 4800 4800 4900",
		"street turn": "street flop", "waiting cards": "waiting action", "live 1 2": "live 1 2 3", "shown 1": "shown none",
		"board 2c 7d 8c 3d": "board 8c 7d 2c", "cards 1 As": "cards 1 As Ah", "up 1 As": "up 1 none",
		"positions 3 - 2": "positions 3 1 2", "blinds 5 10": "blinds 50 100", "place 1 1": "place 1 none", "misses 1 1": "misses 1 0",
		"ruling none": "ruling", "cites P3": "cites P4", "remedy raise": "remedy call", "remedy call 125": "remedy call 100",
		"remedy deny": "remedy take-action", "denied": "remedy take-action", "owed 25": "owed 0", "returned 0": "returned 25",
		"forfeited 25": "forfeited 0", "referral": "referral none", "referral call or fold": "referral none", "fallback": "fallback none",
	} {
		_, err := s.Do("expect " + wrong)
		assert.ErrorContains(t, err, "found "+found, wrong)
	}
}

func TestOnlyTheFlopIsInAnyOrder(t *testing.T) {
	s := after(t, "board 2c 7d 8c 3d Th;"+threeDealt+"; 3 call; 1 call; checkdown; expect board 8c 2c 7d 3d Th")
	_, err := s.Do("expect board 2c 7d 8c Th 3d")
	assert.Error(t, err)
}

func TestMistakesSayWhatWasExpectedAndLoseNothing(t *testing.T) {
	s := after(t, threeDealt+"; name 3 Zoé")
	before := snapshot(t, s)
	for command, want := range map[string]string{
		"cal":                       `did you mean "call"?`,
		"3 rase 200":                `did you mean "raise"?`,
		"dael":                      `did you mean "deal"?`,
		"zoee call":                 `did you mean "Zoé"?`,
		"expect stakcs 5":           `did you mean "stacks"?`,
		"qwertyuiop":                "expected a command, a seat or a name",
		"3":                         "expected fold, check, call",
		"3 raise":                   "expected an amount",
		"3 raise 2.5":               "a whole amount",
		"3 raise 150":               "at least 200",
		"3 call 50":                 "that comes to 100, not 50",
		"3 fold now":                `expected the end of the command, not "now"`,
		"3 says hello":              `or an amount, not "hello"`,
		"3 says call and says fold": `join the two by "then"`,
		"3 pushes 100 then":         "expected says, mumbles",
		"3 pushes lots":             "chips by their values",
		"blinds 50":                 "expected an amount; write: blinds SB BB",
		"stacks 500,300":            "in digits alone",
		"stacks 1 000 2 000":        "no space inside it",
		"house vegas":               "expected partouche, tda2024, aemb or wsop2026",
		"rule first-seat-lead":      "such as first-seat-leads",
		"deck As Kx":                `expected cards, such as As Td 7c, not "Kx"`,
		"name 1 Jean Luc":           "the end of the command",
		"name 1 \x1b[2J":            "one word",
		"wait soon":                 "a number of seconds",
		"kill 1":                    `"because" and the director's reason`,
		"kill 1 because":            "expected the director's reason",
		`kill 1 because "open`:      "not closed",
		"penalty 1 lots because x":  "K hands",
		"overrule fold because x":   "no such ruling",
		"checkdown":                 "cannot check",
		"save x.txt":                "for the console alone",
		"3 call; 1 call":            "one command",
		"3 call\xff":                "not UTF-8",
		"! 3 call":                  "it was accepted",
		"! 3 cal":                   "unknown word",
		"! expect turn 1":           "not before an expectation",
		"! undo":                    "it was accepted",
		strings.Repeat("x", 70_000): "at most 65536 bytes",
	} {
		_, err := s.Do(command)
		require.ErrorContains(t, err, want, "%.40s", command)
		assert.NotEqual(t, err.Error(), table.French.Sprint(err), "%.40s", command)
		assert.Equal(t, before, snapshot(t, s), "%.40s", command)
	}
}

func TestACommandThatFailsHalfwayChangesNothing(t *testing.T) {
	for line, command := range map[string]string{
		"stacks 500 500":        "stacks 1000000000000000 1",
		"stacks 5 5; names A B": "names C c",
		threeDealt:              "game razz",
		"dealing typed; " + threeDealt + "; 3 call": "2 show Ks Kh",
	} {
		s := after(t, line)
		before := snapshot(t, s)
		_, err := s.Do(command)
		require.Error(t, err, command)
		assert.Equal(t, before, snapshot(t, s), command)
	}
}

func TestUndoRetracesEveryCase(t *testing.T) {
	for _, c := range languageCases(t) {
		s := script.NewSession(seed(1))
		for _, command := range c.Commands {
			before := snapshot(t, s)
			reply, err := s.Do(command.Text)
			require.NoError(t, err)
			if reply.Checked || reply.Undone != "" {
				continue
			}
			done := snapshot(t, s)
			reply, err = s.Do("undo")
			require.NoError(t, err)
			require.Equal(t, command.Text, reply.Undone)
			require.Equal(t, before, snapshot(t, s), "%s: %s", c.Name, command.Text)
			_, err = s.Do(command.Text)
			require.NoError(t, err)
			require.Equal(t, done, snapshot(t, s), "%s: %s", c.Name, command.Text)
		}
	}
}

func TestUndoReachesBackAThousandCommands(t *testing.T) {
	s := after(t, "ante 7;"+strings.Repeat("ante 1;", 1000)+strings.Repeat("undo;", 1000)+"! undo")
	assert.Equal(t, table.Chips(7), s.Table().Stakes().Ante)
}

func TestSanctionsAreLimitedFromDealToDeal(t *testing.T) {
	s := after(t, "house aemb; stacks 500 500;"+strings.Repeat("offence 1 talk;", 1000))
	_, err := s.Do("offence 2 talk")
	require.ErrorContains(t, err, "at most 1000 fines and penalties")
	for _, command := range []string{"deal", "offence 2 talk"} {
		_, err = s.Do(command)
		require.NoError(t, err)
	}
}

// leaky refuses every action, after taking it.
type leaky struct{ table.Hand }

func (l leaky) Act(seat table.Seat, action table.Action) error {
	if err := l.Hand.Act(seat, action); err != nil {
		return err
	}
	return &table.RefusedError{Kind: table.Illegal, Cause: "no"}
}

func TestARefusalThatChangesTheHandDoesNotHold(t *testing.T) {
	cases, err := script.Read("t.txt", strings.NewReader("blinds 5 10; stacks 50 50; single; deal; ! call"))
	require.NoError(t, err)
	err = cases[0].Run(script.Options{Start: func(s script.Setup, sink table.Sink) (table.Hand, error) {
		hand, err := s.Start(sink)
		return leaky{hand}, err
	}})
	assert.ErrorContains(t, err, "yet the hand changed")
}

func TestCompare(t *testing.T) {
	s := after(t, "rule ante-first; "+threeDealt+"; 3 call; 1 call; 2 check; 1 bet 1200")
	before := snapshot(t, s)
	opinions, err := s.Compare("2 pushes 2x1000")
	require.NoError(t, err)
	got := map[string]table.Action{}
	for _, o := range opinions {
		require.NoError(t, o.Err)
		got[o.House.Name()] = o.Ruling.Action
	}
	raise, call := table.RaiseTo(2400), table.Action{Move: table.Call, To: 1200} // P10 against TDA45
	assert.Equal(t, map[string]table.Action{"partouche": raise, "tda2024": call, "wsop2026": call, "aemb": raise, "partouche+ante-first": raise}, got)
	assert.Equal(t, before, snapshot(t, s))

	_, err = s.Compare("2 call")
	require.ErrorContains(t, err, "a gesture or an incident")
	_, err = s.Compare("12 says call")
	assert.ErrorContains(t, err, "no seat 12")
}

func TestCompareBetweenHands(t *testing.T) {
	opinions, err := after(t, "stacks 500 500").Compare("offence 1 talk")
	require.NoError(t, err)
	var cited []table.Article
	for _, o := range opinions {
		require.NoError(t, o.Err)
		cited = append(cited, o.Ruling.Articles[0])
	}
	assert.Equal(t, []table.Article{"P47", "TDA67", "A4", "WSOP116"}, cited)
}

func TestAnActionIsTypedInAnyWordsThatAPlayerMightSay(t *testing.T) {
	for plain, others := range map[string][]string{
		"3 fold":         {"3 folded", "3 s'est couchée", "il se couche"},
		"3 call":         {"3 has called", "3 a suivi", "je suis", "called"},
		"3 raise 1500":   {"3 raised to 1,500", "3 relance à 1 500", "3 makes it 1.5k", "3 a relancé à quinze cents"},
		"3 all-in":       {"3 shoves", "3 est à tapis", "je suis à tapis", "3 goes all in"},
		"3 lance cartes": {"3 throws their cards", "3 lance ses cartes"},
	} {
		want := eventsOf(after(t, threeDealt+"; "+plain))
		for _, text := range others {
			assert.Equal(t, want, eventsOf(after(t, threeDealt+"; "+text)), text)
		}
	}
	for _, text := range []string{"3 raised by 500", "3 relance de 500", "3 300", "3 raise 300 400 chips", "3 raise 200 50", "3 pot"} {
		_, err := after(t, threeDealt).Do(text)
		assert.Error(t, err, text)
	}
}
