package tournament

// OrbitForOrbit has each table play as many hands as a table has seats, and then
// wait for the others, so that stalling gains nothing (TDA-RP19). The clock and
// the places go on as usual. It ends when hand-for-hand begins, or one table is left.
// Results-only tables keep in step by themselves, so there it is only recorded.
type OrbitForOrbit struct {
	On bool `json:"on"`
}

func (c OrbitForOrbit) apply(t *Tournament) error {
	switch err := t.checkUnderWay(); {
	case err != nil:
		return err
	case t.Bubble.On:
		return refuse(AlreadyHandForHand, "play is already hand-for-hand")
	case c.On && t.open.Len() == 1:
		return refuse(LastTable, "only one table is left")
	}
	if c.On != t.Bubble.Orbits {
		t.Bubble.Orbits = c.On
		t.setDue(false)
	}
	return nil
}

// advanceOrbit begins the next orbit, once every table that can has played the last.
func (t *Tournament) advanceOrbit() {
	if !t.Bubble.Orbits || t.due.Len() > 0 && t.open.Len() > 1 {
		return
	}
	for n := range t.open.All() {
		t.tableAt(n).OrbitEnd = t.tableAt(n).handsPlayed() + t.tableSize()
	}
	t.Bubble.Orbits = t.open.Len() > 1
	t.setDue(t.Bubble.Orbits)
}
