package rules

import (
	"github.com/croupier/croupier/table/enum"
)

// Topic is a question that every house must answer with exactly one rule.
// Incidents are the exception: each kind has its own [IncidentRule].
type Topic uint8

// The topics, each with the hook interface that answers it.
const (
	TopicCharter      Topic = iota // [CharterRule]
	TopicMinRaise                  // [MinRaiseRule]
	TopicReopening                 // [ReopeningRule]
	TopicRaiseCap                  // [RaiseCapRule]
	TopicAnteOrder                 // [AnteOrderRule]
	TopicAntePot                   // [AntePotRule]
	TopicButton                    // [ButtonRule]
	TopicOddChip                   // [OddChipRule]
	TopicShowOrder                 // [ShowOrderRule]
	TopicForcedShow                // [ForcedShowRule]
	TopicHandValue                 // [HandValueRule]
	TopicMotions                   // [MotionsRule]
	TopicWords                     // [WordsRule]
	TopicChips                     // [ChipsRule]
	TopicShortRaise                // [ShortRaiseRule]
	TopicUndercall                 // [UndercallRule]
	TopicOutOfTurn                 // [OutOfTurnRule]
	TopicTiedBoards                // [TiedBoardsRule]
	TopicStudOddChip               // [StudOddChipRule]
	TopicBlinds                    // [BlindsRule]
	TopicPlacing                   // [PlacingRule]
	TopicBubble                    // [BubbleRule]
	TopicBalancing                 // [BalancingRule]
	TopicRaceRounding              // [RaceRoundingRule]
	TopicRaceRescue                // [RaceRescueRule]
	TopicRaceWitness               // [RaceWitnessRule]
	topicCount
)

var topicNames = enum.New[Topic]("topic", "charter", "minimum raise", "re-opening", "raise cap",
	"order of ante and blind", "antes in the pots", "button", "odd chips", "showdown order", "forced showing",
	"value of a hand", "motions", "words", "silent chips", "short raise", "undercall", "action out of turn",
	"tied boards", "odd chips in stud", "blinds", "order of eliminations", "bubble", "balancing seat",
	"race rounding", "race rescue", "race witness")

func (t Topic) String() string { return topicNames.String(t) }

// hooks holds the rule for each topic under its hook's type, so that asking it
// a question takes no type assertion.
type hooks struct {
	charter      CharterRule
	minRaise     MinRaiseRule
	reopening    ReopeningRule
	raiseCap     RaiseCapRule
	anteOrder    AnteOrderRule
	antePot      AntePotRule
	button       ButtonRule
	oddChip      OddChipRule
	showOrder    ShowOrderRule
	forcedShow   ForcedShowRule
	handValue    HandValueRule
	motions      MotionsRule
	words        WordsRule
	chips        ChipsRule
	shortRaise   ShortRaiseRule
	undercall    UndercallRule
	outOfTurn    OutOfTurnRule
	tiedBoards   TiedBoardsRule
	studOddChip  StudOddChipRule
	blinds       BlindsRule
	placing      PlacingRule
	bubble       BubbleRule
	balancing    BalancingRule
	raceRounding RaceRoundingRule
	raceRescue   RaceRescueRule
	raceWitness  RaceWitnessRule
}

// install puts rule in every hook that it implements, and reports which.
func (h *hooks) install(rule Rule) [topicCount]bool {
	return [topicCount]bool{
		TopicCharter:      bind(&h.charter, rule),
		TopicMinRaise:     bind(&h.minRaise, rule),
		TopicReopening:    bind(&h.reopening, rule),
		TopicRaiseCap:     bind(&h.raiseCap, rule),
		TopicAnteOrder:    bind(&h.anteOrder, rule),
		TopicAntePot:      bind(&h.antePot, rule),
		TopicButton:       bind(&h.button, rule),
		TopicOddChip:      bind(&h.oddChip, rule),
		TopicShowOrder:    bind(&h.showOrder, rule),
		TopicForcedShow:   bind(&h.forcedShow, rule),
		TopicHandValue:    bind(&h.handValue, rule),
		TopicMotions:      bind(&h.motions, rule),
		TopicWords:        bind(&h.words, rule),
		TopicChips:        bind(&h.chips, rule),
		TopicShortRaise:   bind(&h.shortRaise, rule),
		TopicUndercall:    bind(&h.undercall, rule),
		TopicOutOfTurn:    bind(&h.outOfTurn, rule),
		TopicTiedBoards:   bind(&h.tiedBoards, rule),
		TopicStudOddChip:  bind(&h.studOddChip, rule),
		TopicBlinds:       bind(&h.blinds, rule),
		TopicPlacing:      bind(&h.placing, rule),
		TopicBubble:       bind(&h.bubble, rule),
		TopicBalancing:    bind(&h.balancing, rule),
		TopicRaceRounding: bind(&h.raceRounding, rule),
		TopicRaceRescue:   bind(&h.raceRescue, rule),
		TopicRaceWitness:  bind(&h.raceWitness, rule),
	}
}

func bind[H Rule](hook *H, rule Rule) bool {
	typed, ok := rule.(H)
	if ok {
		*hook = typed
	}
	return ok
}
