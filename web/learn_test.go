package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheLessonsLeadOnAndTheChartShowsEachGamesFreedoms(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.press("Learn", "Chemin de fer", "Next")
		v.sees(".teaching", "Banco!")
		v.press("Drawing chart")
		v.sees("td[data-move=draw]", "Draws")
		if free := v.read("td[data-move=free]"); free != "" {
			t.Errorf("punto banco has choices: %s", free)
		}
		v.press("Chemin de fer")
		v.until("three free choices", func() bool { return v.read("td[data-move=free] [aria-hidden]") == "? ? ?" })
	})
}

func TestTheDrillExplainsAMistakeAndReturnsToIt(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.find("Learn")
		// This is the form in which a released page stored a missed cell.
		call[bool](v, `() => (localStorage["baccarat.v1.missed.draw"] = '{"banker-3-8":1}', true)`)
		v.press("Learn", "Drill", "Draw")
		v.sees(".teaching", "No: Stand.")
		v.sees(".teaching", "On 3 Banker draws against any third card but 8")

		returned := false
		for question := 2; question <= 10; question++ {
			v.press("Next question")
			v.find("Stand")
			returned = returned || v.read(".eyebrow") == "You missed this one before"
			if question == 4 && !returned {
				t.Error("the missed cell has not come back after two other questions")
			}
			v.press("Stand")
			v.sees(".eyebrow", fmt.Sprintf("Question %d of 10", question))
		}
		right := call[int](v, `() => document.querySelectorAll(".tally [data-right=true]").length`)
		v.press("See your grade")
		v.sees(".score", fmt.Sprintf("%d of 10", right))
	})
}

func TestAReloadKeepsOnesPlaceInTheLessonsAndInTheDrill(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.press("Learn", "Chemin de fer", "Next")
		v.do(chromedp.Reload())
		v.sees(".teaching", "Banco!")

		v.press("Drill", "Stand", "Next question", "Stand", "Next question", "Stand")
		v.sees(".eyebrow", "Question 3 of 10")
		before := call[string](v, `() => document.querySelector(".lesson").innerHTML`)
		v.do(chromedp.Reload())
		v.find("Next question")
		if after := call[string](v, `() => document.querySelector(".lesson").innerHTML`); after != before {
			t.Errorf("the question was\n%s\nand is now\n%s", before, after)
		}
	})
}
