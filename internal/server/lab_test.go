package server_test

import (
	"bufio"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

const (
	simRoute = "POST /api/v1/sim"
	// slowCount takes many minutes.
	slowCount = `{"rules_file":"[wagers.own]\npays = [{ holds = [{ same = 'suit', count = 4 }], odds = '9:1' }]","wager":"own","perfect":true}`
)

// begun starts a slow count, and returns once it runs.
func begun(t *testing.T, c *servertest.Client) *http.Response {
	t.Helper()
	running, err := c.Send("POST /api/v1/count", slowCount, "Accept: text/event-stream")
	if err != nil || running.StatusCode != http.StatusOK {
		t.Fatal(running, err)
	}
	return running
}

func TestALongRunTellsItsProgressAndThenItsResult(t *testing.T) {
	c := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}
	const body = `{"sessions":3000,"seed":1}`
	stream := c.Call(simRoute, body, "Accept: text/event-stream")
	if !strings.HasPrefix(stream.Body, "event: progress\ndata: {\"done\":1024,\"total\":3000}\n\n") ||
		!strings.HasSuffix(stream.Body, "event: result\ndata: "+c.Call(simRoute, body).Body+"\n") {
		t.Errorf("the stream is %s", stream.Body)
	}
	if refused := c.Call(simRoute, `{"sessions":0}`, "Accept: text/event-stream"); refused.Status != http.StatusUnprocessableEntity {
		t.Errorf("a refusal is %+v", refused)
	}
}

func TestAnAnalysisEndsWhenItsCallerGoesAndHoldsUpNoOtherKind(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{Longest: time.Hour}), "Ada")
	running := begun(t, ada)
	table := ada.Open(`{"pace":"instant"}`)
	if v := ada.Do(table, `{"commands":[{"verb":"sit"},{"verb":"deal"}]}`); v.Shoe.Coups != 1 {
		t.Errorf("the table has %+v", v.Shoe)
	}
	servertest.Decode[any](t, ada.Call("POST /api/v1/odds", ""))
	servertest.Decode[any](t, ada.Call("POST /api/v1/scorecard", `{"recorded":[]}`))
	_ = running.Body.Close()
	servertest.Decode[any](t, ada.Call(simRoute, `{"shoes":1}`)) // which would wait in vain behind a count
}

func TestTheQueueIsBoundedInAllAndForEachAddress(t *testing.T) {
	c := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{Longest: time.Hour, Proxied: true})}
	refusals := make(chan string, 100)
	crowd := func(address string, requests int) {
		for range requests {
			go func() {
				reply, _ := c.Try("POST /api/v1/count", slowCount, "X-Forwarded-For: "+address) // the test's end cuts it off
				refusals <- reply.Body
			}()
		}
	}
	crowd("192.0.2.1", 7)
	if refusal := <-refusals; !strings.Contains(refusal, `"lab.own-share"`) || !strings.Contains(refusal, `"status":429`) {
		t.Errorf("the seventh from one address gets %s", refusal)
	}
	crowd("192.0.2.2", 6)
	crowd("192.0.2.3", 5)
	if refusal := <-refusals; !strings.Contains(refusal, `"lab.full"`) {
		t.Errorf("the seventeenth gets %s", refusal)
	}
}

func TestAnAnalysisWithNothingToReportWhenTimeIsUpIsRefused(t *testing.T) {
	c := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{Longest: time.Nanosecond})}
	if late := c.Call(simRoute, `{"exact":true}`); late.Status != http.StatusUnprocessableEntity || !strings.Contains(late.Body, `"lab.too-slow"`) {
		t.Errorf("an exact count gets %+v", late)
	}
}

func TestAStoppingServerEndsItsAnalyses(t *testing.T) {
	url, stop := servertest.StartAt(t, "127.0.0.1:0", server.Options{Longest: time.Hour})
	running := begun(t, &servertest.Client{T: t, URL: url})
	defer running.Body.Close()
	stop()
	var last string
	for lines := bufio.NewScanner(running.Body); lines.Scan(); {
		last += lines.Text()
	}
	if !strings.Contains(last, `"interrupted":true`) {
		t.Errorf("the stream is %s", last)
	}
}

func TestTheReadersQuestionComesWithLayoutsThatAnswerIt(t *testing.T) {
	c := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}
	request := lab.AuditRequest{Record: lab.Record{Text: `{"latest":["B","P","B","B"],"saved":{"results":["P","P","T","B","B"]}}`}}
	ask := func() servertest.Response {
		body, _ := json.Marshal(request)
		return c.Call("POST /api/v1/audit", string(body))
	}
	var question struct{ Choices []lab.Choice }
	if asked := ask(); json.Unmarshal([]byte(asked.Body), &question) != nil || asked.Status != http.StatusUnprocessableEntity || len(question.Choices) != 3 {
		t.Fatalf("the question is %+v", asked)
	}
	for i, coups := range []int{4, 5, 9} {
		request.Layout = question.Choices[i].Layout
		if got := servertest.Decode[struct{ Coups int }](t, ask()).Coups; got != coups {
			t.Errorf("%s has %d coups", question.Choices[i].Name, got)
		}
	}
}

func TestOnlyTheRoutesForFilesTakeALargeBody(t *testing.T) {
	c := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}
	body := `{"rules":"mini"` + strings.Repeat(" ", 1<<20) + `,"record":"BBPTB"}`
	if audit, odds := c.Call("POST /api/v1/audit", body), c.Call("POST /api/v1/odds", body); audit.Status != http.StatusOK || odds.Status != http.StatusRequestEntityTooLarge {
		t.Errorf("the audit gives %+v, and the odds %+v", audit, odds)
	}
}
