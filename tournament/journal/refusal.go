package journal

import (
	"github.com/croupier/croupier/table"
	"github.com/croupier/croupier/table/lang"
)

func impossible(format string, args ...any) error {
	why := lang.Format(format, args...)
	return &table.RefusedError{Kind: table.Impossible, Cause: why.English, French: why.French, Others: why.Others}
}
