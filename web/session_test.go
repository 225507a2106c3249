package web_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/security"
	"github.com/chromedp/chromedp"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

func proxyTo(address string) *httputil.ReverseProxy {
	target, _ := url.Parse(address)
	return httputil.NewSingleHostReverseProxy(target)
}

func TestAVisitorOnPlainHTTPIsSentToTheProxysHTTPS(t *testing.T) {
	t.Parallel()
	proxy, options := httptest.NewUnstartedServer(nil), salon(t, "")
	defer proxy.Close()
	options.Proxied, options.Address = true, "https://"+strings.Replace(proxy.Listener.Addr().String(), "127.0.0.1", host, 1)
	plain := servertest.Start(t, options)
	proxy.Config.Handler = proxyTo(plain)
	proxy.StartTLS()
	defer proxy.CloseClientConnections()

	v := visit(t, "about:blank", laptop)
	v.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: true})
		return err
	}))
	call[bool](v, `to => Boolean(location.href = to)`, strings.Replace(plain, "127.0.0.1", host, 1))
	v.until("the secure address", func() bool {
		at, _ := chromedp.Run(v.ctx, chromedp.Evaluate[string](`location.origin`)) // fails between two pages
		return at == options.Address
	})
	v.press("Play now")
	v.sees(".seat[data-you]", "Guest")
}

func TestABrowserThatKeepsNoCookieIsToldSo(t *testing.T) {
	t.Parallel()
	dropping := proxyTo(servertest.Start(t, salon(t, "")))
	dropping.ModifyResponse = func(r *http.Response) error {
		r.Header.Del("Set-Cookie")
		return nil
	}
	proxy := httptest.NewServer(dropping)
	defer proxy.Close()
	v := visit(t, proxy.URL, laptop)
	v.press("Play now")
	v.sees("body", "Allow cookies for this site")
}
