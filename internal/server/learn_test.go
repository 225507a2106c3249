package server_test

import (
	"testing"

	"github.com/baccarat/baccarat/internal/drill"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestTheChartAndTheDrillAreServedAndRefuseUnknownNames(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	chart := servertest.Decode[drill.Chart](t, ada.Call("GET /api/v1/learn/chart?rules=banque", ""))
	if move := chart.Banker[7][0].Move; move != "free" {
		t.Errorf("the banker of banque is %s on 7", move)
	}
	question := servertest.Decode[drill.Question](t, ada.Call("GET /api/v1/learn/question?cell=banker-6-6", ""))
	if question.Answer != "draw" {
		t.Errorf("the question is %+v", question)
	}
	wantProblem(t, ada.Call("GET /api/v1/learn/chart?rules=roulette", ""), 422, "no rules named")
	wantProblem(t, ada.Call("GET /api/v1/learn/question?topic=luck", ""), 422, "the topics are")
}
