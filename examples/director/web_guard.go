package main

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

// The limits, which docs/web.md lists.
const (
	mostBodyBytes       = 64 << 10
	mostConnections     = 1000
	mostConnectionsEach = 32  // from one address other than this computer's
	mostFeeds           = 600 // which leaves connections for commands
	mostWrongKeys       = 5   // from one address in a minute
	writeTimeout        = 20 * time.Second
)

// guard refuses forged host names, other sites' requests and large bodies.
func (s *site) guard(next http.Handler) http.Handler {
	next = http.MaxBytesHandler(http.NewCrossOriginProtection().Handler(next), mostBodyBytes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", "default-src 'self'; style-src-attr 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		if !s.address.answersTo(r.Host) {
			http.Error(w, s.languageOf(r).Sprintf("{web}Open the address that the console printed."), http.StatusMisdirectedRequest)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// gate knows the directors. The key, in a link, is exchanged for the session, in a cookie.
type gate struct {
	key, session string

	mu    sync.Mutex
	since time.Time
	wrong map[netip.Addr]int
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// try returns the status that a key earns. After too many wrong ones even the right one must wait.
func (g *gate) try(key string, from netip.Addr, now time.Time) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.wrong == nil || now.Sub(g.since) >= time.Minute {
		g.since, g.wrong = now, map[netip.Addr]int{}
	}
	switch {
	case g.wrong[from] >= mostWrongKeys:
		return http.StatusTooManyRequests
	case !same(key, g.key):
		g.wrong[from]++
		return http.StatusForbidden
	}
	return http.StatusOK
}

// withKey lets only a director through.
func (s *site) withKey(next http.HandlerFunc) http.HandlerFunc {
	name := "director-" + s.address.port // a browser shares cookies among ports
	return func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusForbidden
		if key := r.URL.Query().Get("key"); key != "" && r.Method == http.MethodGet {
			if status = s.gate.try(key, hostOf(r.RemoteAddr), s.console.now()); status == http.StatusOK {
				http.SetCookie(w, &http.Cookie{Name: name, Value: s.gate.session, Path: "/director", MaxAge: 2 * 24 * 60 * 60, HttpOnly: true, SameSite: http.SameSiteLaxMode})
				http.Redirect(w, r, "/director", http.StatusSeeOther)
				return
			}
		} else if cookie, err := r.Cookie(name); err == nil && same(cookie.Value, s.gate.session) {
			next(w, r)
			return
		}
		p := s.page(w, r, "locked")
		p.Throttled = status == http.StatusTooManyRequests
		p.send(w, status)
	}
}

func hostOf(remote string) netip.Addr {
	address, _ := netip.ParseAddrPort(remote) // TCP gives no other form
	return address.Addr()
}

// connections closes those that are over a limit.
type connections struct {
	mu   sync.Mutex
	all  int
	each map[netip.Addr]int
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	from := hostOf(conn.RemoteAddr().String())
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.each == nil {
		c.each = map[netip.Addr]int{}
	}
	switch state {
	case http.StateNew:
		c.all++
		if c.each[from]++; c.all > mostConnections || c.each[from] > mostConnectionsEach && !from.IsLoopback() {
			_ = conn.Close() // the server then reports it closed
		}
	case http.StateClosed:
		c.all--
		if c.each[from]--; c.each[from] == 0 {
			delete(c.each, from)
		}
	}
}
