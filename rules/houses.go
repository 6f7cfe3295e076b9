package rules

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Partouche returns the default house: a 2011 French house rulebook inspired by
// that of the Partouche casinos. Where it is silent, TDA 2024 supplies the
// answer, and the ruling says so.
func Partouche() House { return onceBuilt(&partouche) }

// TDA2024 returns the house of the Poker Tournament Directors Association's 2024 rules.
func TDA2024() House { return onceBuilt(&tda2024) }

// AEMB returns a French club's house: [Partouche] with blinds that follow the
// eliminations, fines, and a showdown that goes by announcement.
func AEMB() House { return onceBuilt(&aemb) }

// WSOP2026 returns the house of the World Series of Poker's 2026 rules: [TDA2024]
// with a few rules swapped, under the WSOP's numbers.
func WSOP2026() House { return onceBuilt(&wsop2026) }

// Houses returns the built-in houses, the default first.
func Houses() []House {
	buildHousesOnce()
	return slices.Clone(houses)
}

// HouseByName returns the built-in house of that name, in either letter case.
func HouseByName(name string) (House, error) {
	var names []string
	for _, house := range Houses() {
		if strings.EqualFold(house.Name(), name) {
			return house, nil
		}
		names = append(names, house.Name())
	}
	return House{}, fmt.Errorf("unknown house %.40q: want one of %s", name, strings.Join(names, ", "))
}

// The built-in houses are built on first use, because their articles need the
// French catalogue, which a program that deals no hand should not have to parse.
var (
	partouche, tda2024, aemb, wsop2026 House
	houses                             []House

	housesOnce  sync.Once
	housesBuilt atomic.Uint32 // a Bool would keep House.parts from being inlined
)

//go:noinline
func buildHousesOnce() { housesOnce.Do(buildHouses) }

func onceBuilt(house *House) House {
	buildHousesOnce()
	return *house
}

// buildHouses must use the variables above: [TDA2024] or [New] would wait for it.
func buildHouses() {
	tda2024 = must(composeNew("tda2024",
		TDACharter{},
		FullIncrement{}, FullRaiseReopens{}, RaiseCap{Raises: 4}, tdaBlindFirst{}, AntesCut{}, tdaDeadButton{},
		tdaLeftOfButton{}, FinalAggressorShows{}, AllInShows{}, tdaCardsSpeak{},
		FirstSignal{}, DeclarationsBind{}, SwappedChipCounts{}, HalfRaise{}, TrueCountOwed{}, EarlyCallReferred{},
		ThrownCards{}, ShowsFreely{}, PotLimitCount{}, ChipsBehindReferred{}, TokensReferred{},
		OneBurn{}, OldLevelCorrected{}, RedealForAll{}, JokerIsForeign{}, UpcardsStayOut{},
		CheckingClock{Limit: tdaClock}, CountOnTurn{}, WithinReach{}, SkippedPlayer{},
		HolderMaySee{}, NoRabbitHunting{},
		TabledCards{}, SubstantialAction{}, SoundDeck{}, ReshuffleEarlyCards{}, FourCardsRedrawn{},
		IdentifiableLives{}, CorrectBets{}, EscalatingPenalties{},
		HighSuitLeads{}, HighCardOddChip{}, ExposedBecomesUpcard{}, BringInCorrected{},
		tdaPostedLevels{}, tdaStartingStacks{}, SharedBubble{}, SpareSmallBlind{}, RaceHalfUp{}, RescueOnTop{}, RaceUnwitnessed{},
		Unrestricted{}, HalfBetRaised{}, AntesCounted{}, HalvesSplitAlone{}, OpenPairIgnored{}, StraightOverTrips{}, ButtonBlind{},
		CardPerOddChip{}, HighCardRace{}, OneChipEach{},
		ButtonByLot{}, OddFinalTable{}, NoRedraw{}, HighestTableBreaks{}, HaltAtBlinds{}, StacksAcrossTables{}, AllInsHeld{},
		NoShotClock{}, SurrenderAnyTime{}, BindingRebuy{}, ChangedAtPar{}, DisputeLimits{},
	))
	partouche = must(tda2024.With(
		PartoucheCharter{},
		DoubleTotal{}, HalfInReopens{}, BlindFirst{}, DeadButton{},
		LeftOfButton{}, LastAggressorShows{}, LoneStackShows{}, CardsSpeak{},
		FirstMotion{}, WordsOutrankChips{}, CountedChips{}, OneAndAHalf{}, UndercallMadeUp{}, OutOfTurnCosts{},
		FoldingClock{Limit: partoucheClock}, CountOnRequest{}, Seated{},
		OwnerConsents{}, DiscardsDead{}, FoldIsFinal{}, ShowsInOrder{},
		NoTwoInARow{}, TwoPlayersActed{}, ReplaceEarlyCards{}, NoRecourse{}, ShowingKills{},
		PostedLevels{}, StartingStacks{}, RankedBubble{}, AnySeat{}, RaceUp{}, RescueFromPool{}, RaceWitnessed{},
		AllInsTurnedUp{},
	)).Named("partouche")
	aemb = must(partouche.With(ClubBlinds{}, ClubFines{}, Announcements{})).Named("aemb")
	wsop2026 = must(tda2024.With(
		WSOPCharter{}, wsopFullIncrement{}, wsopRaiseCap{RaiseCap{Raises: 4}},
		KillingClock{Limit: tdaClock}, DownCardIsMisdeal{}, FirstSeatLeads{}, WholePotSplit{}, DoubleAnteAndBlind{},
		ButtonOnTheRight{}, OneMoreAtFinalTable{}, LargeFieldRedraws{}, HaltAtOnce{}, TiedAcrossTables{}, SurrenderAtClose{},
		StrictPenalties{}, MuckingPenalised{}, LastChipsWeighed{}, HeadsUpBarsRaise{}, RaiserRefunded{},
		ForeignCardVoids{}, AbsentMissRedeal{},
	)).Named("wsop2026")
	houses = []House{partouche, tda2024, aemb, wsop2026}
	for _, house := range houses {
		house.built.base, house.built.swaps = house.Name(), nil
	}
	housesBuilt.Store(1)
}

// must is for the built-in houses, which every test run builds.
func must(house House, err error) House {
	if err != nil {
		panic(err)
	}
	return house
}
