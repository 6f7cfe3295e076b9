// Package table holds the types that the games, the rules and their users share:
// seats, chips, actions, views, events and rulings.
//
// Start with [Hand], which package holdem, razz or game gives you. It says what it
// is [Play.Waiting] for, so one loop plays any game:
//
//	for err == nil && hand.Waiting() != table.WaitNothing {
//		if hand.Waiting() == table.WaitCards {
//			err = hand.Deal()
//		} else {
//			err = hand.Act(hand.Turn(), choose(hand.View(hand.Turn())))
//		}
//	}
//
// # Actions and gestures
//
// An [Action] is strict: it is among those that [Legal] offers, or it is
// refused. A [Gesture] is what a player really did, with words and chips, in
// or out of turn. The house answers it with a [Ruling] that cites its articles
// and ends in a strict action. An [Incident], such as an exposed card, and the
// director's [Decision] get rulings too.
//
// # Refusals
//
// A call that is refused changes nothing, and returns a [*RefusedError] or a
// [*SetupError]. Their Text method says why in English or in French.
//
// # Amounts
//
// [Chips] are integers. A bet, a raise and a call are always the player's total
// for the street, never what they add.
//
// # Secrets
//
// A [View], a [Ruling], a [Result] and an [Event] passed through [Conceal] hold
// no card that their viewer may not know, whatever seat number is asked for.
// A raw event, a saved hand and [Hand.OpenView] hold everybody's.
// The library knows no users: take a player's seat from their connection, and
// never from what they send.
//
// # JSON
//
// Views, actions, gestures, incidents, decisions, rulings, results and refusals go
// through encoding/json as they are. Moves and other kinds are names, and cards
// are text:
//
//	{"move":"raise","to":300}
//	{"motions":[{"says":{"word":"raise"}},{"chips":[100,100,100]}]}
//
// An event needs [MarshalEvent], and a list of them the type [Events], since
// encoding/json alone would not say their types.
// Package tournament has an example of a whole table server.
//
// # Index
//
//   - Setting a hand up: [Game], [Description], [Stakes], [Limit], [Stacks], [Seat], [Positions], [Post].
//   - Playing it: [Play], [Wait], [Street], [Legal], [Action], [Move].
//   - Dealing it from a real deck: [Dealer], [Due], [Cards].
//   - Looking at it: [View], [SeatView], [Result], [Pot], [Winner].
//   - Following it: a [Sink] gets each [Event]. In a plain hand those are [Started], [Posted], [Dealt],
//     [Acted], [BoardDealt], [Returned], [Shown], [Awarded] and [Ended]. The floor adds [Ruled], [Exposed],
//     [Removed], [Redealt], [Reshuffled], [Killed] and [Rewound].
//   - What is irregular: [Floor], [Gesture], [Motion], [Speech], [Incident], [IncidentKind], [Decision].
//   - What the floor answers: [Ruling], [Outcome], [Remedy], [Penalty], [Article], [Language].
package table
