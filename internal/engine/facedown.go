package engine

// OwesShow reports whether the house would turn up hands that are still face down.
// That happens only if the hand was played so far under a house that would not.
func (m *Machine) OwesShow() bool {
	if m.over() || !m.bettingOver() || m.Live&^m.Shown == 0 {
		return false
	}
	must, _ := m.House.MustShow(m.showdown()) // a faulty rule is reported when play goes on
	return must
}

// ShowOwed turns those hands up, and lets play go on.
func (m *Machine) ShowOwed() error {
	return m.Attempt(func() error {
		m.forceShow()
		m.Advance()
		return nil
	})
}
