package web_test

import (
	"image/png"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestAScorecardDrawsTheCommandsRoadsThroughEveryChangeAndAReload(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "scorecard", phone)
		shows := func(results string) {
			t.Helper()
			v.drawsAs(printed(t, "", "roads", results))
		}
		v.pressQuickly("Banker", 2)
		v.press("Player", "Tie", "B pair: Banker has a pair", "Banker", "Player", "Banker", "Player")
		shows("BBPTBPBP")
		v.sees("[data-count=banker_pair]", "1")
		v.press("Undo", "Change coup 1", "Player")
		shows("PBPTBPB")
		v.press("Change coup 3", "Insert one before", "Banker", "Change coup 5", "Remove")
		shows("PBBPBPB")
		v.press("Undo")
		shows("PBBPTBPB")

		v.types("Name", "<b>Friday</b>")
		v.reloads()
		v.sees(".shoe-title", "<b>Friday</b>")
		shows("PBBPTBPB")
		exported := printed(t, v.downloads("Export CSV"), "roads", "-")
		if exported.Get("results").Str != "PBBPTBPB" || !exported.Get("bead_plate.5.banker_pair").Bool() {
			t.Errorf("the CSV reads as %s", exported)
		}
		picture, err := png.Decode(strings.NewReader(v.downloads("Export picture")))
		must(t, err)
		reds := 0
		for i, size := 0, picture.Bounds().Size(); i < size.X*size.Y; i++ {
			if r, g, _, _ := picture.At(i%size.X, i/size.X).RGBA(); r > 0xe000 && g < 0x8000 {
				reds++
			}
		}
		if reds < 4*500 {
			t.Errorf("the picture has %d red pixels for four wins of Banker", reds)
		}
	})
}

func TestAScorecardWithCardsHasTheCommandsOddsAndFindsItsMisdeal(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "scorecard", laptop)
		v.press("Cards", "K", "hearts", "Q", "6", "3", "4")
		v.sees(".noted-hand[data-winner=banker]", "Banker 7Q34") // Player stands on 6, so the fifth card is Banker's
		v.sees(".winner[data-due]", "Banker")
		v.press("Banker", "2", "K", "3", "7", "Banker")
		v.sees(".coup-pad", printed(t, v.downloads("Export CSV"), "audit", "-").Get("faults.0.message").Str)
		v.sees(".shoe-title", "2 coups · 1 misdealt")
		v.sets("Decks", "1")
		odds := printed(t, "", "odds", "--decks", "1", "--seen", "Kh Q 6 3 4 2 K 3 7")
		v.sees(".wager[data-key=tie] summary", asPercent(t, odds.Get("wagers.tie.house_edge"), 3))
	})
}

func TestAListOfShoesComesBackWholeOrNotAtAll(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "scorecard", laptop)
		v.imports("Import a list", "list.json", strings.Replace(keptList(t), `"winner":"tie","player_pair"`, `"winner":"<img>","player_pair"`, 1))
		v.sees("#notices", "Shoe 2 is damaged")
		v.imports("Import a list", "list.json", keptList(t))
		v.sees("#notices", "Added 2 shoes")

		other := v.window(v.address())
		other.press("Open Saturday", "Banker")
		v.sees(".shoes", "4 coups")
		list := v.downloads("Export all")
		v.imports("Import a list", "list.json", list)
		v.sees("#notices", "here already")

		elsewhere := visit(t, v.address(), laptop)
		elsewhere.imports("Import a list", "list.json", list)
		elsewhere.press("Open Saturday")
		elsewhere.drawsAs(printed(t, "", "roads", "BTPB"))
		elsewhere.press("Delete", "Delete the shoe")
		elsewhere.sees(".shoe-title", "Friday at the club")
	})
}

func TestAScorecardGoesOnAndSaysSoWhenStorageOrTheServerFails(t *testing.T) {
	t.Parallel()
	s, v := visitRestartable(t, "")
	v.press("Lab", "Banker")
	v.drawsAs(printed(t, "", "roads", "B"))
	call[bool](v, `() => (Storage.prototype.setItem = () => { throw new Error("full") }, true)`)
	s.stop()
	v.press("Player")
	v.sees(".boards", "storage is full")
	v.sees(".boards", "Your taps are still noted")
	s.startOn(s.Data)
	v.press("Try again")
	v.drawsAs(printed(t, "", "roads", "BP"))
}

func TestTapsKeepTheirOrderOnASlowLinkAndUndoOutlastsAReload(t *testing.T) {
	t.Parallel()
	v := visitLab(t, onServer, "scorecard", laptop)
	v.press("Banker", "Tie", "Cards")
	call[bool](v, `() => { const send = fetch; fetch = (...request) => new Promise(go => setTimeout(go, 700)).then(() => send(...request)); return true }`)
	v.press("6", "2", "K", "3", "4", "Player", "Undo", "Banker", "New shoe", "Player")
	v.drawsAs(printed(t, "", "roads", "P"))
	v.press("Tie", "Change coup 1", "Remove")
	v.reloads()
	v.press("Undo")
	v.drawsAs(printed(t, "", "roads", "PT"))
	if list := gjson.Get(v.downloads("Export all"), "shoes.#.coups.#.winner").Raw; list != `[["player","tie"],["banker","tie","banker"]]` {
		t.Errorf("the shoes are %s", list)
	}
}
