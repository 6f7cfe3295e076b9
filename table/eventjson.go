package table

import (
	"encoding/json"
	"fmt"
)

type typedEvent[E any] struct {
	Type  string `json:"type"`
	Event E      `json:"event"`
}

// MarshalEvent returns the event as JSON that says its type:
//
//	{"type":"returned","event":{"seat":3,"amount":400}}
func MarshalEvent(event Event) ([]byte, error) {
	if event == nil {
		return []byte("null"), nil
	}
	return json.Marshal(typedEvent[Event]{event.name(), event})
}

// UnmarshalEvent reads what [MarshalEvent] wrote.
func UnmarshalEvent(data []byte) (Event, error) {
	var typed typedEvent[json.RawMessage]
	if err := json.Unmarshal(data, &typed); err != nil {
		return nil, fmt.Errorf("cannot read the event: %w", err)
	}
	decode, known := eventDecoders[typed.Type]
	if !known {
		return nil, fmt.Errorf("unknown event type %.40q", typed.Type)
	}
	event, err := decode(typed.Event)
	if err != nil {
		return nil, fmt.Errorf("cannot read the %s event: %w", typed.Type, err)
	}
	return event, nil
}

var eventDecoders = map[string]func([]byte) (Event, error){
	Started{}.name():    decodeAs[Started],
	Posted{}.name():     decodeAs[Posted],
	Dealt{}.name():      decodeAs[Dealt],
	BoardDealt{}.name(): decodeAs[BoardDealt],
	Acted{}.name():      decodeAs[Acted],
	Returned{}.name():   decodeAs[Returned],
	Removed{}.name():    decodeAs[Removed],
	Shown{}.name():      decodeAs[Shown],
	Killed{}.name():     decodeAs[Killed],
	Exposed{}.name():    decodeAs[Exposed],
	Redealt{}.name():    decodeAs[Redealt],
	Reshuffled{}.name(): decodeAs[Reshuffled],
	Ruled{}.name():      decodeAs[Ruled],
	Rewound{}.name():    decodeAs[Rewound],
	Awarded{}.name():    decodeAs[Awarded],
	Ended{}.name():      decodeAs[Ended],
}

func decodeAs[E Event](data []byte) (Event, error) {
	var event E
	err := json.Unmarshal(data, &event)
	return event, err
}

// Events is a hand's events in order. It goes through encoding/json as it is.
type Events []Event

// MarshalJSON writes an array of what [MarshalEvent] writes.
func (e Events) MarshalJSON() ([]byte, error) {
	texts := make([]json.RawMessage, len(e))
	for i, event := range e {
		var err error
		if texts[i], err = MarshalEvent(event); err != nil {
			return nil, err
		}
	}
	return json.Marshal(texts)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (e *Events) UnmarshalJSON(data []byte) error {
	var texts []json.RawMessage
	if err := json.Unmarshal(data, &texts); err != nil {
		return err
	}
	events := make(Events, len(texts))
	for i, text := range texts {
		var err error
		if events[i], err = UnmarshalEvent(text); err != nil {
			return err
		}
	}
	*e = events
	return nil
}
