package script

// maxUndo is how many commands can be taken back in a row.
const maxUndo = 1000

func (s *Session) snapshot() state {
	saved := s.state
	saved.table = s.table.Clone()
	saved.table.Listen(s.hear)
	if s.single != nil {
		saved.single = s.single.Clone()
		saved.single.Listen(s.hear)
	}
	return saved
}

// undo takes back the last command that changed anything.
type undo struct{}

// run only says whether there is one, which is all that "!" asks.
func (undo) run(s *Session) error {
	if len(s.earlier) == 0 {
		return refusedf("there is nothing to undo")
	}
	return nil
}

func (s *Session) undo() (Reply, error) {
	if err := (undo{}).run(s); err != nil {
		return Reply{}, err
	}
	reply, last := Reply{Undone: s.latest}, len(s.earlier)-1
	s.state = s.earlier[last]
	s.earlier = s.earlier[:last]
	return reply, nil
}
