// The commonest verbs of descriptions in Chinese, Japanese, Korean, French, Spanish, Portuguese, Italian, German,
// Dutch and Russian.
// Their grammar is not parsed, so a read is claimed only where no word of change occurs at all.
import type { Verb } from "./lexicon.ts";
import type { Change } from "./sentence.ts";

type Stems = {
  /** Chinese verbs, which open a clause or follow a phrase such as "by id". */
  readonly leading: string;
  /** Japanese and Korean verbs, which end a clause. */
  readonly trailing: string;
  /** The starts of verbs in languages that have spaces. */
  readonly spaced: string;
};

const reads: Stems = {
  leading:
    "获取|獲取|取得|查询|查詢|查看|查找|搜索|搜尋|检索|列出|读取|讀取|统计|[显顯]示(?!一)|计算|計算|检查|檢查",
  trailing: "取得|検索|(?:一覧|詳細|情報)を?表示|参照|照会|조회|검색|가져옵니다",
  spaced: `récup[èé]re|affiche|recherche|cherche|liste[rt]?\\b|listar?\\b|obtien|obtenir|obtener|obt[ée]m|obter|buscar?\\b|
    consultar?\\b|consulte|muestra|mostrar?\\b|zeigt|sucht|durchsucht|liest|lit(?= les )|lee\\b|elenca|cerca\\b|ottien|legge\\b|
    recuperar?\\b|zoekt?\\b|toont|ruft(?= .* ab$)|haalt?(?= .* op$)|получ|поиск|найти|показ|список`,
};

// "Returns" fits a write as well as a read. Several of these can also mean to go back, or to send a thing back.
const returns: Stems = {
  leading: "返回(?![上主首到桌])",
  trailing: "返します|返す|반환",
  spaced: `(?:renvoie|retourne)(?= (?:les|tou|la liste|le détail|le nombre))|devuelve(?= (?:l[ao]s|tod|informaci|(?:la|una) lista))|
    retorna(?!.* ao )|restituisce|liefert(?!.* aus$)|gibt(?= (?:d..|alle|eine liste) .* zurück$)|возвращает(?!.* на )`,
};

const destroys: Stems = {
  leading: "删除|刪除|移除|清空|清除|销毁|覆盖",
  trailing: "削除|消去|上書き|삭제|제거",
  spaced:
    "supprim|effac|détrui|elimin[ao](?!t)|borra|exclui|apaga|lösch|entfern|cancella|rimuov|verwijder|удал",
};

const writes: Stems = {
  leading:
    "创建|創建|建立|新建|新增|添加|更新|修改|编辑|设置|設定|保存|儲存|写入|发送|發送|提交|上传|下载|发布|生成|执行|标记|锁定|恢复|取消|关闭|启动|停止|重启|重置|导入|同步|绑定|领取|支付",
  trailing: "作成|追加|更新|変更|編集|設定|保存|登録|送信|実行|既読|생성|추가|수정|변경|저장|등록|전송|실행",
  spaced: `cré[eé]|ajout|modifie\\b|modifier|met à jour|mettre à jour|enregistr|envoie|envoyer|marque\\b|annule|archive|exécut|crear?\\b|criar?\\b|añad|
    agreg|adicion|actualiz|atualiz|modifica(?!t)|guarda|salva\\b|env[ií]a|marca\\b|cancela|ejecut|executa\\b|erstell|aktualisier|änder|
    aggiung|aggiorn|invia|esegu|maakt|voegt|wijzig|stuurt|speicher|sendet|markier|созда|добав|обнов|измен|сохран|отправ|выполн`,
};

const oneLine = (stems: string): string => stems.replace(/\n\s*/g, "");

function opening({ leading, trailing, spaced }: Stems): RegExp {
  const chinese = `^(?:用于|批量|分页|(?:根据|根據|通过|按)[^，]{1,20}?)?(${leading})(?!.*[\\p{sc=Hiragana}])`;
  const verbLast = `(${trailing})(?:する|します|합니다|한다)?(?:（[^（]*)?$`;
  return new RegExp(`${chinese}|${verbLast}|^((?:${oneLine(spaced)})\\p{L}*)`, "u");
}

const openings = [
  ["destructive", opening(destroys)],
  ["write", opening(writes)],
  ["read", opening(reads)],
] as const;
const returning = opening(returns);

const changeWords = [destroys, writes].map(({ leading, trailing, spaced }) => ({
  unspaced: `${leading}|${trailing}`,
  spaced: oneLine(spaced),
}));
const unspaced = changeWords.map((words) => words.unspaced).join("|");
const spaced = changeWords.map((words) => words.spaced).join("|");
// To get a lock, a token or a code is to make one, and SQL can write. After "and then", only a read is harmless.
const doubts =
  "锁|令牌|验证码|トークン|토큰|token|jeton|notifica|passwor|papelera|cestino|lixeira|melding|contraseña|senha|通知|弹窗|对话框|sql|(?:并|然后)(?!返回|获取|展示|显示|列出)";
// "Time of creation" and "time of update" name fields.
const anyChange = new RegExp(
  `(?<!已)(?:${unspaced})(?!时间|時間|日期|日時|者)|(?<!\\p{L})(?:${spaced})|${doubts}`,
  "u",
);
const joinedChange = new RegExp(
  `(?:并|並|或者?|然后|同时|则|自动)(${unspaced})(?!时间|時間|日期|者)|(?<!\\p{L})(?:et|ou|puis|y|o|e|und|oder|en|и|или) (?:l[aeo]s? )?((?:${spaced})\\p{L}*)`,
  "u",
);

/** A claim to be read-only that stands alone or in brackets. Elsewhere it may be said of what the tool makes. */
export const foreignReadOnlyClaim: RegExp =
  /(?:^|[(（【])(?:只读|唯讀|読み取り専用|읽기 전용|lecture seule|s[oó]lo lectura|somente leitura|nur lesend|только чтение)(?:操作|工具)?(?:$|[)）】，：])|不会?(?:修改|更改|改变)任何(?:数据|内容|状态)$/u;

/** The main verb of a summary that is not in English. `text` is the whole description, in lower case. */
export function foreignVerb(summary: string, text: string): Verb | undefined {
  for (const [kind, form] of openings) {
    const word = form.exec(summary)?.slice(1).find(Boolean);
    if (word !== undefined)
      return kind === "read" && anyChange.test(text) ? undefined : { word, kind, usage: "verb" };
  }
  return returning.test(summary) && !anyChange.test(text)
    ? { word: "return", kind: "read", usage: "verb" }
    : undefined;
}

/** A second verb that changes something, as in "get or create". */
export function foreignChanges(summary: string): Change[] {
  const word = joinedChange.exec(summary)?.slice(1).find(Boolean);
  return word === undefined ? [] : [{ word, kind: "write" }];
}
