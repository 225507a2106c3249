package server

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

// A browser sends all of a host's cookies to every port of it. So each guest's cookie
// has a name of its own, which no other server overwrites, not even one on a copy of
// this data, and a server looks among the cookies for a token that it knows.
const (
	// cookieName starts each name. By itself it is the first release's, which programs may use too.
	cookieName = "baccarat"
	// cookieSeconds is 400 days, the longest that browsers keep a cookie.
	cookieSeconds = 400 * 24 * 60 * 60
	// maxCookies is more than browsers keep for one host.
	maxCookies = 200
)

// guestCookie is a cookie that holds a token of this server's.
type guestCookie struct {
	name, token, player string
}

// guestCookies passes over those of other servers and of data that is gone.
func (s *Server) guestCookies(r *http.Request) (own []guestCookie, err error) {
	cookies := slices.DeleteFunc(r.Cookies(), func(c *http.Cookie) bool { return !strings.HasPrefix(c.Name, cookieName) })
	for _, cookie := range cookies[:min(len(cookies), maxCookies)] {
		player, err := s.api.Authenticate(cookie.Value)
		if err != nil {
			return nil, err
		}
		if player != "" {
			own = append(own, guestCookie{name: cookie.Name, token: cookie.Value, player: player})
		}
	}
	return own, nil
}

// cookieFor gives a browser its token, or renews it.
func (c client) cookieFor(player, token string) http.Cookie {
	const enoughOfID = 10 // 50 bits
	return c.cookie(cookieName+"-"+player[:min(len(player), enoughOfID)], token, cookieSeconds)
}

// cookiesForNew gives a browser a new guest in place of any that it was here.
func (c client) cookiesForNew(player, token string) []http.Cookie {
	cookies := []http.Cookie{c.cookieFor(player, token)}
	for _, old := range c.cookies {
		cookies = append(cookies, c.cookie(old.name, "", -1))
	}
	return cookies
}

func (c client) cookie(name, value string, seconds int) http.Cookie {
	return http.Cookie{Name: name, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: c.overTLS}
}

// overTLS reports whether a request came through the proxy's HTTPS, unless the browser
// or the proxy says otherwise. On plain HTTP a browser drops a cookie that is marked Secure.
func (s *Server) overTLS(r *http.Request) bool {
	said := cmp.Or(r.Header.Get("Origin"), r.Referer(), r.Header.Get("X-Forwarded-Proto")+":")
	return strings.HasPrefix(s.options.Address, "https:") && !strings.HasPrefix(said, "http:")
}
