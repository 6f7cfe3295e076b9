package tournament

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
)

// Command is a change to a [Tournament]. It is one of these small values:
//
//   - entries: [Register], [Rename], [Withdraw], [Reenter], [Rebuy], [DeclareRebuy], [AddOn], [Admit]
//   - corrections: [Reinstate], [Retire], [SetPlace], [SwapNames], [Knockout], [AddChips], [Amend], [Reopen]
//   - flights: [Bag], [Qualify]
//   - the clock: [Start], [Pause], [Resume], [AdjustClock], [SetLevel]
//   - seats: [DrawSeats], [Move], [BreakTable], [FinalTable], [Redraw], [SetButton], [SetPresence]
//   - play: [StartHand], [Deal], [DealCards], [Reveal], [Act], [Gesture], [Report], [Decide], [TurnUp], [CorrectPot]
//   - results-only tables: [Bust], [Count], [HandPlayed]
//   - the rest: [Race], [FoundChips], [HandForHand], [OrbitForOrbit], [Agree]
type Command interface {
	apply(t *Tournament) error
}

// commands gives each command the name under which it is written. The names never change.
var commands = map[string]Command{
	"register": Register{}, "rename": Rename{}, "withdraw": Withdraw{},
	"reenter": Reenter{}, "rebuy": Rebuy{}, "add-on": AddOn{},
	"start": Start{}, "pause": Pause{}, "resume": Resume{}, "adjust-clock": AdjustClock{}, "set-level": SetLevel{},
	"draw-seats": DrawSeats{}, "move": Move{}, "break-table": BreakTable{}, "final-table": FinalTable{},
	"set-button": SetButton{}, "set-presence": SetPresence{},
	"start-hand": StartHand{}, "deal": Deal{}, "deal-cards": DealCards{}, "reveal": Reveal{},
	"act": Act{}, "gesture": Gesture{}, "report": Report{}, "decide": Decide{},
	"bust": Bust{}, "count": Count{}, "hand-played": HandPlayed{},
	"race": Race{}, "hand-for-hand": HandForHand{}, "agree": Agree{},
	"declare-rebuy": DeclareRebuy{}, "redraw": Redraw{}, "turn-up": TurnUp{}, "correct-pot": CorrectPot{},
	"found-chips": FoundChips{}, "orbit-for-orbit": OrbitForOrbit{},
	"reinstate": Reinstate{}, "retire": Retire{}, "set-place": SetPlace{}, "swap-names": SwapNames{}, "knockout": Knockout{},
	"add-chips": AddChips{}, "amend": Amend{}, "reopen": Reopen{}, "admit": Admit{}, "bag": Bag{}, "qualify": Qualify{},
}

var commandNames = func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for name, command := range commands {
		names[reflect.TypeOf(command)] = name
	}
	return names
}()

func isNil(command Command) bool {
	value := reflect.ValueOf(command)
	return command == nil || value.Kind() == reflect.Pointer && value.IsNil()
}

// CommandName returns the name under which a command is written, such as "start-hand".
func CommandName(command Command) string {
	if isNil(command) {
		return ""
	}
	return commandNames[reflect.Indirect(reflect.ValueOf(command)).Type()]
}

type typedCommand[C any] struct {
	Type    string `json:"type"`
	Command C      `json:"command"`
}

// MarshalCommand returns the command as JSON that says its type, which is its [CommandName]:
//
//	{"type":"deal","command":{"table":2}}
func MarshalCommand(command Command) ([]byte, error) {
	name := CommandName(command)
	if name == "" {
		return nil, errors.New("there is no command")
	}
	return json.Marshal(typedCommand[Command]{name, command})
}

// UnmarshalCommand reads what [MarshalCommand] wrote. It refuses a field that
// the command does not have.
func UnmarshalCommand(data []byte) (Command, error) {
	typed := typedCommand[json.RawMessage]{Command: []byte("{}")}
	if err := unmarshalStrictly(data, &typed); err != nil {
		return nil, fmt.Errorf("cannot read the command: %w", err)
	}
	example, ok := commands[typed.Type]
	if !ok {
		return nil, fmt.Errorf("unknown command %.40q", typed.Type)
	}
	value := reflect.New(reflect.TypeOf(example))
	if err := unmarshalStrictly(typed.Command, withDurations(value.Interface())); err != nil {
		return nil, fmt.Errorf("command %q: %w", typed.Type, err)
	}
	command, _ := reflect.TypeAssert[Command](value.Elem())
	return command, nil
}

func unmarshalStrictly(data []byte, into any) error { return new(strictDecoder).unmarshal(data, into) }

// strictDecoder refuses unknown fields. It keeps its memory from one text to the next, until an error.
type strictDecoder struct {
	text    bytes.Reader
	decoder *json.Decoder
}

func (d *strictDecoder) unmarshal(data []byte, into any) error {
	if d.decoder == nil {
		d.decoder = json.NewDecoder(&d.text)
		d.decoder.DisallowUnknownFields()
	}
	decoder, start := d.decoder, d.decoder.InputOffset()
	d.text.Reset(data)
	d.decoder = nil
	if err := decoder.Decode(into); err != nil {
		if errors.Is(err, io.EOF) {
			return errors.New("there is no JSON")
		}
		return err
	}
	switch rest := data[decoder.InputOffset()-start:]; {
	case len(rest) == 0: // so it holds nothing of this text
		d.decoder = decoder
	case len(bytes.TrimSpace(rest)) > 0:
		return errors.New("something follows the JSON")
	}
	return nil
}
