package rules

// Where the two books agree, one rule serves both under one name. These cite it
// by TDA's numbers, so that [TDA2024] never quotes the French book.
type (
	tdaBlindFirst     struct{ BlindFirst }
	tdaDeadButton     struct{ DeadButton }
	tdaLeftOfButton   struct{ LeftOfButton }
	tdaCardsSpeak     struct{ CardsSpeak }
	tdaPostedLevels   struct{ PostedLevels }
	tdaStartingStacks struct{ StartingStacks }
)

// These cite a WSOP rule of their own, where TDA's number leads to another.
type (
	wsopFullIncrement struct{ FullIncrement }
	wsopRaiseCap      struct{ RaiseCap }
)

func (wsopFullIncrement) Articles() []Article { return articles("WSOP96") }
func (wsopRaiseCap) Articles() []Article      { return articles("WSOP100") }

func (tdaBlindFirst) Articles() []Article     { return articles("TDA-RP11") }
func (tdaDeadButton) Articles() []Article     { return articles("TDA32", "TDA34") }
func (tdaLeftOfButton) Articles() []Article   { return articles("TDA20") }
func (tdaCardsSpeak) Articles() []Article     { return articles("TDA12") }
func (tdaPostedLevels) Articles() []Article   { return articles("TDA23") }
func (tdaStartingStacks) Articles() []Article { return articles("RR-eliminations") }
