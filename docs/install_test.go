//go:build exhaustive

package docs_test

func init() { exhaustive = true }
