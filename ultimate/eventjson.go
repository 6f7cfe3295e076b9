package ultimate

import (
	"encoding/json"
	"fmt"
)

type envelope[E any] struct {
	Type  string `json:"type"`
	Event E      `json:"event"`
}

// MarshalEvent returns the event as JSON that says its type:
//
//	{"type":"shown","event":{"seat":3,"cards":"As Kd"}}
func MarshalEvent(event Event) ([]byte, error) {
	if event == nil {
		return []byte("null"), nil
	}
	return json.Marshal(envelope[Event]{event.name(), event})
}

// UnmarshalEvent reads what [MarshalEvent] wrote.
func UnmarshalEvent(data []byte) (Event, error) {
	var outer envelope[json.RawMessage]
	if err := json.Unmarshal(data, &outer); err != nil {
		return nil, fmt.Errorf("cannot read the event: %w", err)
	}
	if read := eventReaders[outer.Type]; read != nil {
		return read(outer.Event)
	}
	return nil, fmt.Errorf("unknown event type %.40q", outer.Type)
}

var eventReaders = map[string]func([]byte) (Event, error){
	Started{}.name():    readEvent[Started],
	Posted{}.name():     readEvent[Posted],
	Dealt{}.name():      readEvent[Dealt],
	BoardDealt{}.name(): readEvent[BoardDealt],
	Acted{}.name():      readEvent[Acted],
	Redealt{}.name():    readEvent[Redealt],
	Shown{}.name():      readEvent[Shown],
	Ruled{}.name():      readEvent[Ruled],
	Ended{}.name():      readEvent[Ended],
}

func readEvent[E Event](data []byte) (Event, error) {
	var event E
	if err := json.Unmarshal(data, &event); err != nil {
		return nil, fmt.Errorf("cannot read the %s event: %w", event.name(), err)
	}
	return event, nil
}
