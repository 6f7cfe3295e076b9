module github.com/croupier/croupier/examples/internal/peers

go 1.25.0

replace github.com/croupier/croupier => ../../..

require (
	github.com/alexclewontin/riverboat v0.6.0
	github.com/cardrank/cardrank v0.16.5
	github.com/paulhankin/poker/v2 v2.0.8
	github.com/croupier/croupier v0.0.0
	golang.org/x/sys v0.47.0
)

require (
	github.com/alexclewontin/riverboat/eval v0.2.2 // indirect
	golang.org/x/text v0.41.0 // indirect
)
