//! What the words in a table usually mean. Each list is in lower case, with spaces between words.

const MISSING: &str = "na n/a n.a. n.a nan -nan <na> null none nil missing ? ?? . .. ... - -- --- – — − \
    / \\n #n/a #na #div/0! #value! #num! #ref! #null! #name? 缺失 缺考 空";
const POSITIVE: &str = "yes y true t j + √ ✓ ✔ ✅ positive pos pass passed success admitted admit accepted approved \
    survived malignant m spam fraud default sick disease diseased present presence abnormal good \
    win won high dead died ja oui si sí sim wahr vrai 是 有 真 对 好 好瓜 正 正例 正类 阳性 恶性 患病 通过 及格 合格 录取 成功 死亡";
const NEGATIVE: &str = "no n false f - × ✗ ✘ ❌ negative neg fail failed failure rejected benign b ham healthy \
    absent normal control bad nein non falsch faux 否 无 假 错 坏 坏瓜 负 反例 负类 阴性 良性 健康 正常 失败";
/// Spellings that mean the same when one column mixes them.
const TRUTHS: [&str; 2] = ["0 no n false f 否", "1 yes y true t 是"];
const UNKNOWNS: &str = "unknown unk 未知 不详 9 99 999 -9 -99 -999 -9999";
const LABELS: &str = "label labels class target y outcome result response species variety diagnosis \
    survived admit admitted pass passed default churn exited purchased chd spam";
const CHINESE_LABELS: &str = "标签 类别 分类 结果 是否 好瓜 目标 品种 诊断 录取 通过";
const IDS: &str = "# n° № idx index row rows rowname rownames row.names rowid obs observation case \
    subject individual number num serial sn s/n sample record 行号 号";
const ID_ENDINGS: &str = "id identifier no nr uuid zip zipcode postcode phone";
/// Whole numbers under these names usually identify something, but can be a measurement.
const ID_HINTS: &str =
    "number code roll student patient participant person respondent customer account";
const FREQUENCIES: &str = "freq frequency count counts 频数";
const TYPES: &str = "int integer float double real numeric bool string continuous discrete f64 i64";
const CHINESE_IDS: &str =
    "手机 电话 邮编 代码 编号 序号 学号 工号 考号 证号 编码 索引 座号 卡号 账号";
const DATES: &str = "date datetime timestamp datum fecha 日期";
const SUMMARIES: &str = "total totals subtotal sum mean average avg median count minimum maximum sd std \
    stdev highest lowest rate summe gesamt mittelwert moyenne 合计 总计 小计 总和 平均 平均值 平均分 均值 标准差 总分 最高分 最低分 最大值 最小值 及格率";
const UNITS: &str = "mm cm m km in ft mg g kg lb lbs ml l s ms sec min h hr hrs hours days years yr \
    yrs points pts mmhg bpm c f k usd eur unit units - $ € £ ¥ ℃ 岁 元 万元 分 米 厘米 克 千克 公斤 小时 年 单位";

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

fn mentions(list: &str, text: &str) -> bool {
    list.split(' ').any(|listed| text.contains(listed))
}

/// The words of "PassengerId", "passenger_id" or "Passenger ID".
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_small = false;
    for character in super::shorten(name).chars() {
        if after_small && character.is_ascii_uppercase() {
            spaced.push(' ');
        }
        after_small = character.is_lowercase() || !character.is_ascii();
        spaced.push(if character.is_alphanumeric() { character } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

pub fn is_missing(cell: &str) -> bool {
    // This runs on every cell, so most are let go on their first byte.
    match cell.bytes().next() {
        None => true,
        Some(b'n' | b'N' | b'm' | b'M' | b'#' | b'<' | b'?' | b'/' | b'\\' | 0xE2 | 0xE7) => {
            cell.len() <= 7 && !cell.eq_ignore_ascii_case("no") && lists(MISSING, cell)
        }
        Some(b'-' | b'.') => !cell.ends_with(|c: char| c.is_ascii_digit()) && lists(MISSING, cell),
        Some(_) => false,
    }
}

/// 1 for a class such as "yes", −1 for one such as "no" or "not admitted", otherwise 0.
pub fn polarity(class: &str) -> i8 {
    let words = words(class);
    let has =
        |list| lists(list, class) || words.iter().any(|word| word.len() > 1 && lists(list, word));
    let has_prefix =
        words.first().is_some_and(|word| word.starts_with("non") || word.starts_with("un"));
    if has(NEGATIVE) || has("not") || has_prefix || class.starts_with(['不', '未', '非', '<', '∅'])
    {
        -1
    } else {
        i8::from(has(POSITIVE) || class.starts_with('>'))
    }
}

/// 0 for a spelling of no, and 1 for one of yes.
pub fn truth(class: &str) -> Option<usize> {
    TRUTHS.iter().position(|list| lists(list, class))
}

/// A class that stands for no answer.
pub fn is_unknown(class: &str) -> bool {
    lists(UNKNOWNS, class)
}

/// 2 for a name such as "label", 1 for one such as "is_spam" or "ticket class", otherwise 0.
pub fn label_hint(name: &str) -> usize {
    if lists(LABELS, name) || mentions(CHINESE_LABELS, name) {
        return 2;
    }
    usize::from(words(name).iter().any(|word| lists(LABELS, word) || lists("is has", word)))
}

pub fn names_a_class(name: &str) -> bool {
    lists("label class category type digit 标签 类别", name)
}

pub fn names_an_id(name: &str) -> bool {
    let words = words(name);
    let counts_rows = |word| lists(IDS, word) || lists("id student patient customer code", word);
    lists(IDS, name)
        || mentions(CHINESE_IDS, name)
        || words.last().is_some_and(|word| lists(ID_ENDINGS, word))
        || words.first().is_some_and(|word| lists("id unnamed", word))
        || words.len() > 1 && words.iter().all(|word| counts_rows(word))
        || lists("userid studentid customerid patientid passengerid personid caseid pid uid", name)
}

pub fn hints_at_an_id(name: &str) -> bool {
    words(name).last().is_some_and(|word| lists(ID_HINTS, word) || word.ends_with("nummer"))
}

pub fn names_a_frequency(name: &str) -> bool {
    lists(FREQUENCIES, name)
}

/// What some programs write below a column's name.
pub fn is_metadata(cell: &str) -> bool {
    lists(TYPES, cell) || cell.starts_with('{')
}

pub fn names_a_date(name: &str) -> bool {
    words(name).iter().any(|word| lists(DATES, word)) || name.ends_with("日期")
}

pub fn names_a_summary(cell: &str) -> bool {
    let words = words(cell);
    words.len() <= 3 && words.iter().any(|word| lists(SUMMARIES, word))
        || lists(SUMMARIES, &words.concat())
}

pub fn names_a_total(cell: &str) -> bool {
    lists("total subtotal 合计 总计 小计", cell)
}

pub fn names_an_extreme(cell: &str) -> bool {
    lists("min max", cell)
}

pub fn is_unit(cell: &str) -> bool {
    cell.starts_with(['(', '[', '（']) || cell.contains(['/', '%', '°']) || lists(UNITS, cell)
}
