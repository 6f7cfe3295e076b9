package table_test

import (
	"testing"

	"github.com/croupier/croupier/floortest/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }
