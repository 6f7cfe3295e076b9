package narrate

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

var (
	limitNames = map[table.Limit]lang.Phrase{
		table.NoLimit:    "No-limit %s",
		table.PotLimit:   "Pot-limit %s",
		table.FixedLimit: "Fixed-limit %s",
	}
	boardNames = map[table.Street]lang.Phrase{
		table.Flop:  "Flop",
		table.Turn:  "Turn",
		table.River: "River",
	}
	studHeadings = map[table.Street]lang.Phrase{
		table.Fourth:  "Fourth street.",
		table.Fifth:   "Fifth street.",
		table.Sixth:   "Sixth street.",
		table.Seventh: "Seventh street.",
	}

	// The arguments of these are the player and an amount.
	posts = map[table.PostKind]lang.Phrase{
		table.PostAnte:         "%s antes %s",
		table.PostStraddle:     "%s straddles for %s",
		table.PostLate:         "%s posts %s to come in",
		table.PostFine:         "%s pays a fine of %s",
		table.PostSmallBlind:   "%s posts the small blind of %s",
		table.PostBigBlind:     "%s posts the big blind of %s",
		table.PostBigBlindAnte: "%s antes %s for the table",
		table.PostForfeit:      "%s forfeits %s",
		table.PostCorrection:   "%s adds %s to put the bet right",
	}
	moves = map[table.Move]lang.Phrase{
		table.Fold:    "%s folds",
		table.Check:   "%s checks",
		table.Call:    "%s calls %s",
		table.Raise:   "%s raises to %s",
		table.BringIn: "%s brings in for %s",
		table.Muck:    "%s mucks",
	}
)
