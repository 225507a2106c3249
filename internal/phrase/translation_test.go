package phrase

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// reading is one way through an entry's variants and parts.
type reading struct {
	// chosen has the variant of each argument that was chosen by, and shown the format of each that is shown.
	chosen, shown map[string]string
	words         string
}

// readings goes on from one. Where that has chosen already, it takes the same variant, or else "other".
func (r reading) readings(entries map[string]any, entry any) (all []reading) {
	if variants, ok := entry.(map[string]any); ok {
		by, _ := variants["?"].(string)
		for key, variant := range variants {
			before, settled := r.chosen[by]
			if key == "?" || settled && before != key && (key != "other" || variants[before] != nil) && (before != "other" || !isGrammar(key)) {
				continue
			}
			next := reading{maps.Clone(r.chosen), maps.Clone(r.shown), r.words}
			if next.chosen[by] = key; settled && key == "other" {
				next.chosen[by] = before
			}
			if key != "other" {
				next.shown[by] += " " + key
			}
			all = append(all, next.readings(entries, variant)...)
		}
		return all
	}
	sentence, _ := entry.(string)
	all = []reading{{r.chosen, maps.Clone(r.shown), r.words + sentence}}
	for _, parts := range placeholders(sentence) {
		var further []reading
		for _, each := range all {
			if strings.Contains(parts[0], ".") {
				further = append(further, each.readings(entries, entries[parts[0]])...)
			} else {
				each.shown[parts[0]] += " {" + parts[1] + "}"
				further = append(further, each)
			}
		}
		all = further
	}
	return all
}

// isGrammar tells the variants that only some languages have a use for.
func isGrammar(key string) bool {
	return slices.Contains([]string{"you", "zero", "one", "two", "few", "many"}, key)
}

// differences lists what a translation leaves out of any English reading, or adds to them all.
func differences(english, other map[string]any, id string) (found []string) {
	known := map[string]bool{}
	originals := reading{map[string]string{}, map[string]string{}, ""}.readings(english, english[id])
	for _, original := range originals {
		for name := range original.shown {
			known[name] = true
		}
	}
	for _, original := range originals {
		for _, translated := range (reading{original.chosen, map[string]string{}, ""}).readings(other, other[id]) {
			for name, how := range original.shown {
				if lacks(how, translated.shown[name]) {
					found = append(found, fmt.Sprintf("%q lacks what %q has of %s:%s", translated.words, original.words, name, how))
				}
			}
			for name, how := range translated.shown {
				if !known[name] && strings.Contains(how, "{") {
					found = append(found, fmt.Sprintf("%q shows %s, and the English does not", translated.words, name))
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// lacks reports whether a translation drops an argument, or the format of a number or of a user's text.
func lacks(english, translated string) bool {
	uses := slices.DeleteFunc(strings.Fields(english), isGrammar)
	translated = strings.ReplaceAll(translated, "{money}", "{money} {decimal}") // an amount may gain its thousands' marks
	return len(uses) > 0 && translated == "" || slices.ContainsFunc(uses, func(use string) bool {
		kind := strings.Trim(use, "{}")
		return use != kind && kind != "count" && slices.Contains(append(formats, "odds"), kind) && !strings.Contains(translated, use)
	})
}

func TestTheCheckOfArgumentsFindsEachKindOfDifference(t *testing.T) {
	variants := func(draw, other string) any { return map[string]any{"?": "move", "draw": draw, "other": other} }
	english := map[string]any{"id": variants("{seat:seat} draws for {part.it}", "{seat:seat} stands"), "part.it": "{amount:money}"}
	for want, translation := range map[string]any{
		"":            variants("{amount:money}, {seat:seat}", "{seat:seat}"),
		"of amount":   variants("{seat:seat}", "{seat:seat} {amount:money}"),
		"{money}":     variants("{seat:seat} {amount}", "{seat:seat}"),
		"of move":     "{seat:seat} {amount:money}",
		"shows total": variants("{amount:money}, {seat:seat}", "{seat:seat} {total}"),
	} {
		if found := strings.Join(differences(english, map[string]any{"id": translation}, "id"), "; "); !strings.Contains(found, want) || want == "" && found != "" {
			t.Errorf("%v gives %q", translation, found)
		}
	}
}

func withPage(tag string) map[string]any {
	entries := Load(tag).Entries
	maps.Copy(entries, pageEntries(tag))
	return entries
}

func TestEveryTranslationHasTheEnglishMessagesWithTheirArguments(t *testing.T) {
	english := withPage("en")
	english["term.odds"] = map[string]any{"?": "it", "push": "", "lose": "", "other": "{wins:decimal} {stake}"} // which English shows as typed
	eachLanguage(t, func(t *testing.T, tag string) {
		other := withPage(tag)
		for _, id := range slices.Sorted(maps.Keys(english)) {
			// A language has the parts and the terms that its own sentences need.
			if strings.HasPrefix(id, "part.") || other[id] == nil && !strings.HasPrefix(id, "page.") || tag == "en" && id == "term.odds" {
				continue
			}
			if other[id] == nil {
				t.Errorf("%s is missing", id)
				continue
			}
			for _, difference := range differences(english, other, id) {
				t.Errorf("%s: %s", id, difference)
			}
		}
		for id := range pageEntries(tag) {
			if english[id] == nil {
				t.Errorf("nothing says %s", id)
			}
		}
	})
}

func TestEveryTranslationHasEveryName(t *testing.T) {
	names := entriesOf[any](allFiles, "en")
	eachLanguage(t, func(t *testing.T, tag string) {
		entries := Load(tag).Entries
		for id, entry := range names {
			english, _ := entry.(map[string]any)
			translated, _ := entries[id].(map[string]any)
			for name := range english {
				if english["other"] == "{it}" && entries[id] != nil && translated[name] == nil {
					t.Errorf("%s lacks %q", id, name)
				}
			}
		}
	})
}

func TestNoTranslationHasAnEnglishSentence(t *testing.T) {
	english := withPage("en")
	eachLanguage(t, func(t *testing.T, tag string) {
		for id, entry := range withPage(tag) {
			start := reading{map[string]string{}, map[string]string{}, ""}
			for _, original := range start.readings(nil, english[id]) {
				same := func(r reading) bool { return r.words == original.words }
				if tag != "en" && sentenceLike.MatchString(original.words) && slices.ContainsFunc(start.readings(nil, entry), same) {
					t.Errorf("%s is still %q", id, original.words)
				}
			}
		}
	})
}

var sentenceLike = regexp.MustCompile(`(?i)(^| )(the|is|you|your|to|of|and|has|with|for)( |$)`)

func TestThePagesWordsAreInTheEnglishOrder(t *testing.T) {
	var keysOf func(group gjson.Result) []string
	keysOf = func(group gjson.Result) (keys []string) {
		for key, member := range group.ForEach {
			if keys = append(keys, key.Str); member.IsObject() && !strings.HasSuffix(key.Str, ")") {
				keys = append(keys, keysOf(member)...)
			}
		}
		return keys
	}
	files := ForPage()
	english := keysOf(gjson.GetBytes(files["en.json"], "page"))
	eachLanguage(t, func(t *testing.T, tag string) {
		for i, key := range keysOf(gjson.GetBytes(files[tag+".json"], "page")) {
			if i < len(english) && key != english[i] {
				t.Fatalf("%s stands where the English has %s", key, english[i])
			}
		}
	})
}
