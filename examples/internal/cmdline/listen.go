package cmdline

import (
	"errors"
	"net"
	"syscall"

	"github.com/croupier/croupier/table/lang"
)

// Listen opens a TCP address. Its errors can be translated, unlike those of package net.
func Listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	return listener, explainListening(address, err)
}

func explainListening(address string, err error) error {
	var cause syscall.Errno
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return lang.Errorf("{web}another program is listening on %s: choose another port", address)
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.As(err, new(*net.DNSError)):
		return lang.Errorf("{web}%s is not an address of this computer", address)
	case errors.As(err, new(*net.AddrError)):
		return lang.Errorf("{web}%.60q has a bad or missing port: write it like 127.0.0.1:8080", address)
	case errors.As(err, &cause):
		return lang.Errorf("%s: %w", address, cause)
	}
	return err
}
