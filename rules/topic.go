package rules

import "fmt"

// Topic is a question that every house must answer with exactly one rule.
// Incidents are the exception: each kind has its own [IncidentRule].
type Topic uint8

// The topics, each with the hook interface that answers it.
const (
	TopicCharter        Topic = iota // [CharterRule]
	TopicMinRaise                    // [MinRaiseRule]
	TopicReopening                   // [ReopeningRule]
	TopicRaiseCap                    // [RaiseCapRule]
	TopicAnteOrder                   // [AnteOrderRule]
	TopicAntePot                     // [AntePotRule]
	TopicButton                      // [ButtonRule]
	TopicOddChip                     // [OddChipRule]
	TopicShowOrder                   // [ShowOrderRule]
	TopicForcedShow                  // [ForcedShowRule]
	TopicHandValue                   // [HandValueRule]
	TopicMotions                     // [MotionsRule]
	TopicWords                       // [WordsRule]
	TopicChips                       // [ChipsRule]
	TopicShortRaise                  // [ShortRaiseRule]
	TopicUndercall                   // [UndercallRule]
	TopicOutOfTurn                   // [OutOfTurnRule]
	TopicTiedBoards                  // [TiedBoardsRule]
	TopicStudOddChip                 // [StudOddChipRule]
	TopicBlinds                      // [BlindsRule]
	TopicPlacing                     // [PlacingRule]
	TopicBubble                      // [BubbleRule]
	TopicBalancing                   // [BalancingRule]
	TopicRaceRounding                // [RaceRoundingRule]
	TopicRaceRescue                  // [RaceRescueRule]
	TopicRaceWitness                 // [RaceWitnessRule]
	TopicRaceDeal                    // [RaceDealRule]
	TopicRaceOrder                   // [RaceOrderRule]
	TopicRaceLimit                   // [RaceLimitRule]
	TopicRestriction                 // [RestrictionRule]
	TopicHalfBet                     // [HalfBetRule]
	TopicPotLimitAntes               // [PotLimitAntesRule]
	TopicTwoWayTie                   // [TwoWayTieRule]
	TopicOpenPair                    // [OpenPairRule]
	TopicShortDeckOrder              // [ShortDeckOrderRule]
	TopicButtonBlind                 // [ButtonBlindRule]
	TopicFirstButton                 // [FirstButtonRule]
	TopicFinalTable                  // [FinalTableRule]
	TopicRedraw                      // [RedrawRule]
	TopicBreakOrder                  // [BreakOrderRule]
	TopicRefill                      // [RefillRule]
	TopicTableTies                   // [TableTiesRule]
	TopicFaceDown                    // [FaceDownRule]
	TopicShotClock                   // [ShotClockRule]
	TopicSurrender                   // [SurrenderRule]
	TopicRebuy                       // [RebuyRule]
	TopicFoundChips                  // [FoundChipsRule]
	TopicDispute                     // [DisputeRule]
	TopicFold                        // [FoldRule]
	TopicTabling                     // [TablingRule]
	topicCount
)

// topics gives each topic's name, and how to install a rule that answers it.
//
// A new topic is a constant at the end of the list above, a row here and a field
// of hooks. Give [TDA2024] a rule for it, which [New] then uses as the default.
var topics = [topicCount]struct {
	name    string
	install func(*hooks, Rule) bool
}{
	TopicCharter:        {"charter", func(h *hooks, r Rule) bool { return bind(&h.charter, r) }},
	TopicMinRaise:       {"minimum raise", func(h *hooks, r Rule) bool { return bind(&h.minRaise, r) }},
	TopicReopening:      {"re-opening", func(h *hooks, r Rule) bool { return bind(&h.reopening, r) }},
	TopicRaiseCap:       {"raise cap", func(h *hooks, r Rule) bool { return bind(&h.raiseCap, r) }},
	TopicAnteOrder:      {"order of ante and blind", func(h *hooks, r Rule) bool { return bind(&h.anteOrder, r) }},
	TopicAntePot:        {"antes in the pots", func(h *hooks, r Rule) bool { return bind(&h.antePot, r) }},
	TopicButton:         {"button", func(h *hooks, r Rule) bool { return bind(&h.button, r) }},
	TopicOddChip:        {"odd chips", func(h *hooks, r Rule) bool { return bind(&h.oddChip, r) }},
	TopicShowOrder:      {"showdown order", func(h *hooks, r Rule) bool { return bind(&h.showOrder, r) }},
	TopicForcedShow:     {"forced showing", func(h *hooks, r Rule) bool { return bind(&h.forcedShow, r) }},
	TopicHandValue:      {"value of a hand", (*hooks).bindHandValue},
	TopicMotions:        {"motions", func(h *hooks, r Rule) bool { return bind(&h.motions, r) }},
	TopicWords:          {"words", func(h *hooks, r Rule) bool { return bind(&h.words, r) }},
	TopicChips:          {"silent chips", func(h *hooks, r Rule) bool { return bind(&h.chips, r) }},
	TopicShortRaise:     {"short raise", func(h *hooks, r Rule) bool { return bind(&h.shortRaise, r) }},
	TopicUndercall:      {"undercall", func(h *hooks, r Rule) bool { return bind(&h.undercall, r) }},
	TopicOutOfTurn:      {"action out of turn", func(h *hooks, r Rule) bool { return bind(&h.outOfTurn, r) }},
	TopicTiedBoards:     {"tied boards", func(h *hooks, r Rule) bool { return bind(&h.tiedBoards, r) }},
	TopicStudOddChip:    {"odd chips in stud", func(h *hooks, r Rule) bool { return bind(&h.studOddChip, r) }},
	TopicBlinds:         {"blinds", func(h *hooks, r Rule) bool { return bind(&h.blinds, r) }},
	TopicPlacing:        {"order of eliminations", func(h *hooks, r Rule) bool { return bind(&h.placing, r) }},
	TopicBubble:         {"bubble", func(h *hooks, r Rule) bool { return bind(&h.bubble, r) }},
	TopicBalancing:      {"balancing seat", func(h *hooks, r Rule) bool { return bind(&h.balancing, r) }},
	TopicRaceRounding:   {"race rounding", func(h *hooks, r Rule) bool { return bind(&h.raceRounding, r) }},
	TopicRaceRescue:     {"race rescue", func(h *hooks, r Rule) bool { return bind(&h.raceRescue, r) }},
	TopicRaceWitness:    {"race witness", func(h *hooks, r Rule) bool { return bind(&h.raceWitness, r) }},
	TopicRaceDeal:       {"race deal", func(h *hooks, r Rule) bool { return bind(&h.raceDeal, r) }},
	TopicRaceOrder:      {"race order", func(h *hooks, r Rule) bool { return bind(&h.raceOrder, r) }},
	TopicRaceLimit:      {"race limit", func(h *hooks, r Rule) bool { return bind(&h.raceLimit, r) }},
	TopicRestriction:    {"forbidden moves", (*hooks).bindRestriction},
	TopicHalfBet:        {"all-in of half a bet", func(h *hooks, r Rule) bool { return bind(&h.halfBet, r) }},
	TopicPotLimitAntes:  {"antes in pot-limit", func(h *hooks, r Rule) bool { return bind(&h.potLimitAntes, r) }},
	TopicTwoWayTie:      {"tie for both halves", func(h *hooks, r Rule) bool { return bind(&h.twoWayTie, r) }},
	TopicOpenPair:       {"open pair", func(h *hooks, r Rule) bool { return bind(&h.openPair, r) }},
	TopicShortDeckOrder: {"order of short-deck hands", func(h *hooks, r Rule) bool { return bind(&h.shortDeckOrder, r) }},
	TopicButtonBlind:    {"button blind", func(h *hooks, r Rule) bool { return bind(&h.buttonBlind, r) }},
	TopicFirstButton:    {"first button", func(h *hooks, r Rule) bool { return bind(&h.firstButton, r) }},
	TopicFinalTable:     {"final table", func(h *hooks, r Rule) bool { return bind(&h.finalTable, r) }},
	TopicRedraw:         {"redraw", func(h *hooks, r Rule) bool { return bind(&h.redraw, r) }},
	TopicBreakOrder:     {"breaking order", func(h *hooks, r Rule) bool { return bind(&h.breakOrder, r) }},
	TopicRefill:         {"short table", func(h *hooks, r Rule) bool { return bind(&h.refill, r) }},
	TopicTableTies:      {"ties across tables", func(h *hooks, r Rule) bool { return bind(&h.tableTies, r) }},
	TopicFaceDown:       {"all-ins in hand-for-hand", func(h *hooks, r Rule) bool { return bind(&h.faceDown, r) }},
	TopicShotClock:      {"shot clock", func(h *hooks, r Rule) bool { return bind(&h.shotClock, r) }},
	TopicSurrender:      {"giving up a stack", func(h *hooks, r Rule) bool { return bind(&h.surrender, r) }},
	TopicRebuy:          {"declared rebuy", func(h *hooks, r Rule) bool { return bind(&h.rebuy, r) }},
	TopicFoundChips:     {"found chips", func(h *hooks, r Rule) bool { return bind(&h.foundChips, r) }},
	TopicDispute:        {"time for disputes", func(h *hooks, r Rule) bool { return bind(&h.dispute, r) }},
	TopicFold:           {"giving a hand up", func(h *hooks, r Rule) bool { return bind(&h.fold, r) }},
	TopicTabling:        {"tabling out of order", func(h *hooks, r Rule) bool { return bind(&h.tabling, r) }},
}

func (t Topic) String() string {
	if t >= topicCount {
		return fmt.Sprintf("topic(%d)", uint8(t))
	}
	return topics[t].name
}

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
	raceDeal     RaceDealRule
	raceOrder    RaceOrderRule
	raceLimit    RaceLimitRule

	cardsSpeak     bool // the value of a hand is that of CardsSpeak
	restricts      bool // the restriction is not Unrestricted
	restriction    RestrictionRule
	halfBet        HalfBetRule
	potLimitAntes  PotLimitAntesRule
	twoWayTie      TwoWayTieRule
	openPair       OpenPairRule
	shortDeckOrder ShortDeckOrderRule
	buttonBlind    ButtonBlindRule
	firstButton    FirstButtonRule
	finalTable     FinalTableRule
	redraw         RedrawRule
	breakOrder     BreakOrderRule
	refill         RefillRule
	tableTies      TableTiesRule
	faceDown       FaceDownRule
	shotClock      ShotClockRule
	surrender      SurrenderRule
	rebuy          RebuyRule
	foundChips     FoundChipsRule
	dispute        DisputeRule
	fold           FoldRule
	tabling        TablingRule
}

// bind puts rule in hook, if it implements it.
func bind[H Rule](hook *H, rule Rule) bool {
	typed, ok := rule.(H)
	if ok {
		*hook = typed
	}
	return ok
}
