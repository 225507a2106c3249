package record

import "strings"

// tag is a set of meanings that words have in a header, a key or a result.
type tag uint32

const (
	tagPlayer tag = 1 << iota
	tagBanker
	tagTie
	tagWin
	tagCard
	tagHand // the cards of one side, or a whole coup
	tagTotal
	tagFinal
	tagDraws
	tagShoe
	tagCoup
	tagEnd
	tagPair
	tagNatural
	tagBet     // what somebody staked on or foretold
	tagOther   // a thing that is kept beside coups and is no part of one
	tagSummary // a figure worked out from many coups
	tagID
	tagFiller
	tagNumber
	tagUnknown

	tagSide    = tagPlayer | tagBanker
	tagOutcome = tagSide | tagTie
	// tagAside marks a column that does not say how the coup went, whatever it holds.
	tagAside = tagBet | tagOther | tagPair | tagNatural | tagSummary
)

// glossary gives the words for each meaning, folded, in English, French,
// Spanish, Chinese, Japanese and Korean. Plurals in -s are found without being listed.
var glossary = map[tag]string{
	tagPlayer: `p pl plr ply player punter j joueur ponte punto jugador xian
		闲 閒 閑 闲家 閒家 閑家 玩家 プレイヤー プレーヤー プレイヤ プレーヤ プ 플레이어 플레 플`,
	tagBanker: `b bk bkr bnk bank banker dealer banque banquier banco banca banquero zhuang
		庄 莊 荘 庄家 莊家 银行 銀行 バンカー バンカ バ 은행 뱅커 뱅크 뱅`,
	tagTie: `t tie tied draw push standoff egalite egal nul nulle empate empatan igualdad
		和 和局 平 平局 平手 打和 タイ 引き分け 引分け 引分 引 タ ドロー 비김 타이 타 무승부 무`,
	tagWin: `win winner winning won result res outcome decision victor
		gagnant gagnante gagne vainqueur victoire resultat issue ganador ganadora gana gano victoria resultado
		结果 結果 赢 贏 赢家 贏家 胜 勝 胜方 勝方 胜者 勝者 胜负 勝負 获胜 獲勝 输赢 輸贏 开奖 開獎 勝ち 勝利 勝敗 ウィン 결과 승 승자 승리 승패`,
	tagCard: `c card rank carte carta naipe 牌 手牌 牌面 カード 手札 札 카드 패`,
	tagHand: `hand main mano ハンド 핸드`,
	tagTotal: `total tot totaux totale sum score point pts value val valeur somme puntos puntaje puntuacion valor suma marcador
		点 點 点数 點數 总点 總點 合计 合計 总计 總計 得点 スコア 점 점수 합 합계`,
	tagFinal: `final finale 最终 最終 최종`,
	tagDraws: `draws drew drawn hit takes extra tirage tire pide roba 补 補 博 追加 추가`,
	tagShoe:  `shoe shuffle shuffled shuffling reshuffle sabot zapato zapata 靴 牌靴 シュー 슈`,
	tagCoup: `coup round rnd game deal tour partie donne manche ronda jugada juego partida
		局 回 铺 鋪 轮 輪 ゲーム ラウンド 回戦 회 회차 게임 라운드 판`,
	tagEnd:     `end eof eos fin 结束 結束 完 終了 終 끝 종료`,
	tagPair:    `pair paire par pareja 对 對 对子 對子 ペア 페어`,
	tagNatural: `natural naturel naturelle 天牌 例牌 ナチュラル 내추럴`,
	tagBet: `bet betting wager wagered stake staked unit pick picked choice chose backed played my guess predict predicted prediction
		forecast signal strategy system payout players seat mise pari parie choix pronostic apuesta aposte apostado eleccion prediccion
		下注 投注 押 注 买 買 预测 預測 ベット 賭け 予想 베팅 배팅 예측 선택`,
	tagOther: `balance bankroll profit loss net pnl amount chip commission time timestamp date day table casino name note comment suit
		streak previous prev last next initial opening before remaining left burn cut size length seed prob probability edge running
		solde gain montant heure nom couleur saldo ganancia monto importe fecha hora mesa nombre nota palo
		余额 餘額 金额 金額 盈亏 盈虧 时间 時間 日期 桌 备注 備註 花色 残高 収支 時刻 日付 メモ 잔액 금액 수익 시간 날짜 메모`,
	tagSummary: `summary subtotal count average avg mean percent pct rate stat statistic moyenne bilan promedio resumen
		统计 統計 小计 小計 平均 总数 總數 次数 集計 평균 통계 총계`,
	tagID: `id no nr num number n idx index seq numero 号 號 数 數 编号 編號 序号 序號 番号 번호`,
	tagFiller: `the a s of is by with to on in it new start de du la le les l el del por con avec sur nouveau nuevo match st nd rd th
		第 张 張 家 方 新 の 枚 枚目 目 번째 째 장`,
}

// ordinals are the words that number a card.
var ordinals = map[int]string{
	1: `first one premiere premier primera 一 첫`,
	2: `second two deuxieme seconde segunda 二 두 둘`,
	3: `third three troisieme tercera tercer 三 세 셋`,
}

var (
	vocabulary = byWord(glossary)
	ordinalOf  = byWord(ordinals)
)

func byWord[M comparable](lists map[M]string) map[string]M {
	meanings := map[string]M{}
	for meaning, list := range lists {
		for word := range strings.FieldsSeq(list) {
			meanings[word] = meaning
		}
	}
	return meanings
}
