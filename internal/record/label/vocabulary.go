package label

import "github.com/baccarat/baccarat/internal/text"

// Tag is a set of meanings.
type Tag uint32

// The meanings that words have.
const (
	Player Tag = 1 << iota
	Banker
	Tie
	Win
	Card
	Hand // the cards of one side, or a whole coup
	Total
	Final
	Opening
	Draws
	Shoe
	Session // a run of coups that may be a shoe
	Table
	Coup
	End
	Pair
	Natural
	Bet     // what somebody staked on or foretold
	History // other coups than this one
	Time
	Name    // says whose a thing is, and not what
	Other   // kept beside coups, and no part of one
	Summary // a figure worked out from many coups
	ID
	Filler
	Number
	Unknown

	Side    = Player | Banker
	Outcome = Side | Tie
	// Aside marks a column that does not say how this coup went, whatever it holds.
	Aside = Opening | Table | Pair | Natural | Bet | History | Time | Name | Other | Summary
)

// vocabulary has the words, folded, in English, French, Spanish, Portuguese,
// Chinese, Japanese and Korean. Plurals in -s are found without being listed.
var vocabulary = text.ByWord(map[Tag]string{
	Player: `p pl plr ply player punter j joueur ponte punto jugador jogador xian
		闲 閒 閑 闲家 閒家 閑家 玩家 プレイヤー プレーヤー プレイヤ プレーヤ プ 플레이어 플레 플`,
	Banker: `b bk bkr bnk bank banker dealer banque banquier banco banko banca banquero zhuang
		庄 莊 荘 庄家 莊家 银行 銀行 バンカー バンカ バ 은행 뱅커 뱅크 뱅`,
	Tie: `t tie tied draw push standoff egalite egal nul nulle empate empatan igualdad
		和 和局 平 平局 平手 打和 タイ 引き分け 引分け 引分 引 タ ドロー 비김 타이 타 무승부 무`,
	Win: `win winner winning won result res outcome decision victor actual
		gagnant gagnante gagne vainqueur victoire resultat issue ganador ganadora gana gano victoria resultado vencedor
		结果 結果 赢 贏 赢家 贏家 胜 勝 胜方 勝方 胜者 勝者 胜负 勝負 获胜 獲勝 输赢 輸贏 开奖 開獎 实际 實際 勝ち 勝利 勝敗 ウィン 결과 승 승자 승리 승패`,
	Card: `c card rank carte carta naipe 牌 手牌 牌面 カード 手札 札 카드 패`,
	Hand: `hand main mano ハンド 핸드`,
	Total: `total tot totaux totale sum score point pts value val valeur somme puntos pontos puntaje puntuacion valor suma marcador
		点 點 点数 點數 总点 總點 合计 合計 总计 總計 得点 スコア 점 점수 합 합계`,
	Final:   `final finale 最终 最終 최종`,
	Opening: `initial opening starting 初始`,
	Draws:   `draws drew drawn hit takes extra tirage tire pide roba 补 補 博 追加 추가`,
	Shoe:    `shoe boot shuffle shuffled shuffling reshuffle sabot zapato zapata 靴 牌靴 シュー 슈`,
	Session: `session batch sesion seance`,
	Table:   `table tbl desk room lobby mesa sala 桌 桌台 台 臺 枱 テーブル 卓 테이블`,
	Coup: `coup round rnd game deal tour partie donne manche ronda rodada jugada juego partida
		局 回 铺 鋪 轮 輪 ゲーム ラウンド 回戦 회 회차 게임 라운드 판`,
	End:  `end eof eos fin 结束 結束 完 終了 終 끝 종료`,
	Pair: `pair paire par pareja 对 對 对子 對子 ペア 페어`,
	Natural: `natural naturel naturelle super lucky dragon panda
		天牌 例牌 幸运 幸運 超级 超級 ナチュラル 내추럴`,
	Bet: `bet betting wager wagered stake staked unit pick picked choice chose backed played my guess predict predicted prediction pred
		forecast signal strategy strategies system payout players seat advice suggest suggested suggestion recommended recommendation expected vote model
		mise pari parie choix pronostic apuesta aposte apostado eleccion prediccion
		下注 投注 押 注 买 買 预测 預測 建议 建議 推荐 推薦 ベット 賭け 予想 予測 베팅 배팅 예측 선택`,
	History: `previous prev prior earlier past last next before streak road bead pattern 上一 下一 前 珠盘 珠盤 大路`,
	Time: `time timestamp ts datetime date day created updated monday tuesday wednesday thursday friday saturday sunday
		heure jour fecha hora dia 时间 時間 日期 時刻 日付 日時 시간 날짜`,
	Name: `name casino seed nom nombre 名 名称 名稱`,
	Other: `balance bankroll profit loss net pnl amount chip commission note comment suit remaining left burn cut size length
		edge running option legend example template backup copy practice simulated
		solde gain montant couleur saldo ganancia monto importe nota palo
		余额 餘額 金额 金額 盈亏 盈虧 备注 備註 花色 残高 収支 メモ 잔액 금액 수익 메모`,
	Summary: `summary subtotal count average avg mean percent percentage pct rate ratio share prob probability frequency freq stat statistic
		moyenne bilan promedio resumen 统计 統計 小计 小計 平均 总数 總數 次数 次數 概率 機率 比例 集計 確率 평균 통계 총계 확률`,
	ID: `id no nr num number n idx index seq numero 号 號 数 數 编号 編號 序号 序號 番号 번호`,
	Filler: `the a s of is has at by with to on in it this new start de du la le les l el del por con avec sur nouveau nuevo match st nd rd th
		第 张 張 家 方 新 の 枚 枚目 目 번째 째 장`,
})

// ordinals are the words that number a card, or the six of Super Six.
var ordinals = text.ByWord(map[int]string{
	1: `first one premiere premier primera 一 첫`,
	2: `second two deuxieme seconde segunda 二 두 둘`,
	3: `third three troisieme tercera tercer 三 세 셋`,
	6: `six 六`,
})
