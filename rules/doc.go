// Package rules holds the floor's rules as values, and the houses made of them.
//
// Start with a built-in [House], and put it in the setup of a hand or a
// tournament: [Partouche], the default, [TDA2024], [WSOP2026] or [AEMB]. A house
// has one [Rule] for each question that the engine may ask, and [House.With]
// makes another house by swapping some:
//
//	house, err := rules.Partouche().With(rules.FullIncrement{}, rules.RaiseCap{Raises: 3})
//
// Most names in this package are such rules. The index below groups them by topic.
//
// # Explaining a ruling
//
// A [table.Ruling] is data. [House.Explain] puts it into English or French, and
// [House.Articles] lists the book. A [Wording] calls the players by their names,
// and [Describe] words one option of a referral. Package rulebook searches a
// house, prints it, and compares two.
//
// # Writing a rule
//
// A rule is a small type with a name, the text of its articles, and the methods
// of at least one hook. A hook is an interface whose name ends in Rule, such as
// [MinRaiseRule] or [IncidentRule], and each [Topic] has one. It takes and
// returns small values and never touches a hand, so no rule can move a chip:
// the rule answers, the house checks the answer, and the engine carries it out.
// Yours has every power that the built-in ones have, and a faulty one yields an
// [*Error] that names it. Package floortest checks a rule against the laws of its
// topic, and a house against the properties that ours keep.
//
// Each [Article] needs a number and both texts; if you have no French, repeat
// the English. Saved state and hand histories hold only a rule's name, so put
// its parameters in that name, and supply the rule again to restore or replay.
//
// # Index: houses
//
//   - Finding the built-in ones: [Houses], [HouseByName], [Builtin], [RuleByName].
//   - Composing one from nothing: [New].
//   - A club's own text, with its fine or penalty: [ClubArticle], [ClubFine].
//   - A house as data: a [Definition] can be kept in JSON, in a journal or in a TOML
//     file (package housefile). Saved state records an [Identity], and a hand history a [Recipe].
//   - The numbers of the articles that all houses share: [CharterRule], [Charter],
//     [Renumberer]; [PartoucheCharter], [TDACharter], [WSOPCharter].
//
// # Index: betting
//
// From here on, an entry gives a topic, its hook and the values that the hook takes
// or returns. After the semicolon come the built-in rules, of which a house has one.
//
//   - The smallest raise: [MinRaiseRule], [Betting]; [DoubleTotal], [FullIncrement].
//   - Who may raise again after a short all-in: [ReopeningRule]; [HalfInReopens], [FullRaiseReopens].
//   - How many raises fixed limit allows: [RaiseCapRule], [Raising]; [RaiseCap], [NoRaiseCap].
//   - A fixed-limit all-in of half a bet: [HalfBetRule]; [HalfBetRaised], [HalfBetCompleted].
//   - Bets that a house forbids: [RestrictionRule], [Choice], [Restriction]; [Unrestricted], [NoEarlyAllIn], [PotCap].
//   - Whether the ante or the blind is paid first: [AnteOrderRule]; [BlindFirst], [AnteFirst].
//   - Antes in side pots: [AntePotRule]; [AntesCut], [AntesWhole].
//   - Antes in the pot-limit maximum: [PotLimitAntesRule]; [AntesCounted], [AntesCountedFromFlop].
//   - Moving the button and the blinds: [ButtonRule], [Lineup]; [DeadButton].
//
// # Index: words and chips
//
// These rules turn a [table.Gesture] into a strict action. On the way it is an
// [Intent], which has an [Aim].
//
//   - Which motions count: [MotionsRule], [Reading]; [FirstMotion], [FirstSignal].
//   - What words bind a player to: [WordsRule], [Declaration]; [WordsOutrankChips], [DeclarationsBind].
//   - What silent chips mean: [ChipsRule], [Push]; [CountedChips], [EveryChipNeeded], [SwappedChipCounts], [LastChipsWeighed].
//   - Too little for a raise: [ShortRaiseRule]; [OneAndAHalf], [HalfRaise].
//   - Too little for a call: [UndercallRule], [Undercall]; [UndercallMadeUp], [UndercallReferred], [TrueCountOwed].
//   - Acting out of turn: [OutOfTurnRule], [EarlyAction]; [OutOfTurnCosts], [ChangeReleases], [EarlyCallReferred], [HeadsUpBarsRaise].
//   - Giving a hand up: [FoldRule], [Folding]; [FoldIsFinal], [ThrownCards], [MuckingPenalised].
//
// # Index: the showdown
//
//   - Who shows first: [ShowOrderRule], [Showdown]; [LastAggressorShows], [FinalAggressorShows].
//   - When every hand is turned up: [ForcedShowRule]; [LoneStackShows], [AllInShows], [NoForcedShow].
//   - Showing out of order: [TablingRule]; [ShowsInOrder], [ShowsFreely].
//   - What an announcement is worth: [HandValueRule]; [CardsSpeak], [Announcements].
//   - Odd chips: [OddChipRule]; [LeftOfButton].
//   - A tie for both halves of a pot: [TwoWayTieRule]; [HalvesSplitAlone], [WholePotSplit].
//
// # Index: stud and short deck
//
//   - Which of two equal boards acts first: [TiedBoardsRule], [StudHands]; [HighSuitLeads], [FirstSeatLeads].
//   - Odd chips in stud: [StudOddChipRule]; [HighCardOddChip], [LowCardOddChip].
//   - An open pair on fourth street: [OpenPairRule]; [OpenPairIgnored], [OpenPairDoubles].
//   - Trips against a straight: [ShortDeckOrderRule]; [StraightOverTrips], [TripsOverStraight].
//   - Short deck's forced bets: [ButtonBlindRule]; [ButtonBlind], [DoubleAnteAndBlind], [OrdinaryBlinds].
//
// # Index: incidents
//
// All of these have one hook, [IncidentRule]. A rule says which kinds of
// [table.Incident] it covers, and a house has one rule for each kind, so it may
// have several from one entry. The rule gets a [Situation], with a [Tally] of the
// actions so far and any [WrongBet], and returns a [Verdict]. A [PreludeRule] can
// order more than one thing.
//
//   - An exposed card in a game with a board: [NoTwoInARow], [FirstTwoCards], [TabledCards].
//   - An exposed card in stud: [ExposedBecomesUpcard], [ExposedIsMisdeal], [DownCardIsMisdeal].
//   - A wrong number of cards: [TwoPlayersActed], [SubstantialAction].
//   - A faulty deck or deal: [SoundDeck], [JokerIsForeign], [ForeignCardVoids], [OneBurn], [OldLevelCorrected].
//   - Cards dealt too early, and a faulty flop: [ReplaceEarlyCards], [ReshuffleEarlyCards], [SetAsideEarlyCards], [IrregularFlops], [FourCardsRedrawn].
//   - A wrong bet or a skipped player: [CorrectBets], [BringInCorrected], [SkippedPlayer].
//   - Stray chips: [ChipsBehindReferred], [TokensReferred].
//   - A player who is away: [Seated], [WithinReach], [SittingOutFolds], [RedealForAll], [AbsentMissRedeal].
//   - Calling the clock: [FoldingClock], [CheckingClock], [KillingClock].
//   - A hand that is mucked, fouled or discarded: [NoRecourse], [UncalledRefund], [IdentifiableLives], [RaiserRefunded], [DiscardsDead], [DiscardsLive], [UpcardsStayOut].
//   - Asking for a count: [CountOnRequest], [CountOnTurn], [PotLimitCount].
//   - Asking to see cards: [OwnerConsents], [CallerMaySee], [HolderMaySee], [NoRabbitHunting].
//   - Offences: [Penalties], [EscalatingPenalties], [StrictPenalties], [ShowingKills], [ClubFines].
//
// # Index: tournaments
//
//   - The stakes of each hand: [BlindsRule], [Progress]; [PostedLevels], [ClubBlinds].
//   - The first button: [FirstButtonRule]; [ButtonByLot], [ButtonOnTheRight].
//   - Where a moved player may sit: [BalancingRule]; [AnySeat], [SpareSmallBlind].
//   - A table that is short of players: [RefillRule], [ShortTable], [Refill]; [HaltAtBlinds], [HaltAtOnce].
//   - Which table breaks next: [BreakOrderRule]; [HighestTableBreaks], [RandomTableBreaks].
//   - Drawing all seats again: [RedrawRule]; [NoRedraw], [LargeFieldRedraws].
//   - The size of the final table: [FinalTableRule]; [OddFinalTable], [OneMoreAtFinalTable].
//   - Players who go out in one hand: [PlacingRule], [Bust]; [StartingStacks].
//   - Going out as hand-for-hand is announced: [BubbleRule]; [RankedBubble], [SharedBubble].
//   - Going out at different tables: [TableTiesRule]; [StacksAcrossTables], [TiedAcrossTables].
//   - All-ins during hand-for-hand: [FaceDownRule]; [AllInsTurnedUp], [AllInsHeld].
//   - A time limit on every decision: [ShotClockRule]; [NoShotClock], [ShotClock].
//   - Giving up a stack to re-enter: [SurrenderRule]; [SurrenderAnyTime], [SurrenderAtClose].
//   - A rebuy declared during a hand: [RebuyRule]; [BindingRebuy].
//   - How long a hand may be disputed: [DisputeRule], [Dispute]; [DisputeLimits].
//
// # Index: the chip race
//
//   - Who is dealt cards: [RaceDealRule]; [CardPerOddChip], [CardPerPlayer], [ColourUp].
//   - How the cards rank: [RaceOrderRule]; [HighCardRace], [LowCardRace].
//   - How many chips one player may win: [RaceLimitRule]; [OneChipEach], [NoRaceLimit].
//   - Rounding the odd total: [RaceRoundingRule]; [RaceUp], [RaceHalfUp].
//   - Keeping in a player who has only odd chips: [RaceRescueRule]; [RescueFromPool], [RescueOnTop].
//   - A race at an empty table: [RaceWitnessRule]; [RaceWitnessed], [RaceUnwitnessed].
//   - Old chips that turn up later: [FoundChipsRule]; [ChangedAtPar].
package rules
