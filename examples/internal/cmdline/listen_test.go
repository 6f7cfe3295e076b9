package cmdline

import (
	"net"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/croupier/croupier/table/lang"
)

func TestTheNetworksErrorsAreInFrench(t *testing.T) {
	lang.LoadExamples()
	for cause, want := range map[error]string{
		syscall.EADDRNOTAVAIL: "club:80 n'est pas une adresse de cet ordinateur",
		new(net.DNSError):     "club:80 n'est pas une adresse de cet ordinateur",
		new(net.AddrError):    `le port de "club:80" manque ou est incorrect : écrivez comme 127.0.0.1:8080`,
		syscall.EACCES:        "club:80 : accès refusé",
	} {
		assert.Equal(t, want, lang.French.Sprint(explainListening("club:80", &net.OpError{Op: "listen", Err: cause})))
	}
}
