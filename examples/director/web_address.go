package main

import (
	"cmp"
	"fmt"
	"html/template"
	"image/color"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/boombuler/barcode/qr"

	"github.com/croupier/croupier/table/lang"
)

// parseListen reads the address of -listen. A bare port means loopback.
func parseListen(text string) (string, error) {
	if !strings.Contains(text, ":") {
		text = ":" + text
	}
	host, port, err := net.SplitHostPort(text)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", lang.Errorf("{web}want a port such as 8080, or for the room's network 0.0.0.0:8080")
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

// address is where the pages are served.
type address struct {
	url, port string // the one to give out
	loopback  bool
	names     []string // the host names that a request may bear
}

func addressOf(listener net.Listener, asked string) address {
	bound := netip.MustParseAddrPort(listener.Addr().String())
	host, _, _ := net.SplitHostPort(asked)
	if bound.Addr().IsUnspecified() {
		host = roomAddress()
	}
	a := address{port: fmt.Sprint(bound.Port()), loopback: bound.Addr().IsLoopback(), names: []string{"localhost", host}}
	a.url = "http://" + net.JoinHostPort(host, a.port)
	if name, err := os.Hostname(); err == nil && !a.loopback {
		a.names = append(a.names, name, name+".local")
	}
	return a
}

// roomAddress guesses this computer's address on the room's network.
func roomAddress() string {
	addresses, _ := net.InterfaceAddrs() // with none, loopback is all there is
	best := "127.0.0.1"
	for _, a := range slices.Backward(addresses) {
		// Home routers give out 192.168.x.x; other private ranges are more often a VPN's.
		if ip, ok := a.(*net.IPNet); ok && ip.IP.To4() != nil && ip.IP.IsGlobalUnicast() && !strings.HasPrefix(best, "192.168.") {
			best = ip.IP.String()
		}
	}
	return best
}

// answersTo reports whether a request's host is ours. Another site can point its own
// name at this computer, and would then share an origin with the pages. It cannot do so with a number.
func (a address) answersTo(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	if ip, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
		return ip.IsLoopback() || !a.loopback
	}
	return slices.ContainsFunc(a.names, func(name string) bool { return strings.EqualFold(name, host) })
}

// qrCode returns the side of text's code, with the margin that readers need, and which squares are dark.
func qrCode(text string) (side int, dark func(x, y int) bool) {
	const margin = 4
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil { // no address is that long
		return 0, nil
	}
	n := code.Bounds().Dx()
	return n + 2*margin, func(x, y int) bool {
		x, y = x-margin, y-margin
		return x >= 0 && y >= 0 && x < n && y < n && color.GrayModel.Convert(code.At(x, y)) == color.Gray{}
	}
}

// printQR draws a code in text. On a terminal it sets the colours, whatever the theme.
func printQR(w io.Writer, text string, terminal bool) {
	side, dark := qrCode(text)
	for y := 0; y < side; y += 2 {
		var line strings.Builder
		for x := range side {
			line.WriteString(map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}[[2]bool{dark(x, y), dark(x, y+1)}])
		}
		if terminal {
			fmt.Fprint(w, "\x1b[97;40m", &line, "\x1b[0m\r\n")
		} else {
			fmt.Fprintln(w, &line)
		}
	}
}

func qrImage(text string) template.HTML {
	side, dark := qrCode(text)
	var path strings.Builder
	for i := range side * side {
		if x, y := i%side, i/side; dark(x, y) {
			fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
		}
	}
	return template.HTML(fmt.Sprintf(`<svg class="qr" aria-hidden="true" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges"><path d="%s"/></svg>`, side, &path))
}
