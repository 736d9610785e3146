//! A sentence for each thing that the engine can refuse.

use plyground_engine::{Error, Fault, Items, Limit, Place};

use crate::{Lang, say};

const LONGEST_QUOTE: usize = 40;

/// One line that names the key, move or line at fault, then the cause.
pub fn explain(error: &Error, lang: Lang) -> String {
    let why = reason(&error.fault, lang);
    match &error.place {
        Place::Whole => why,
        Place::Key { key, value } => {
            let pair = quote(&format!("{key}={value}"), lang);
            say!(
                lang,
                "The setting {pair} is refused. {why}",
                "Le réglage {pair} est refusé. {why}"
            )
        }
        Place::Move { number, text } => {
            let text = quote(text, lang);
            say!(
                lang,
                "Move {number}, {text}, is refused. {why}",
                "Le coup {number}, {text}, est refusé. {why}"
            )
        }
        Place::Line(line) => say!(lang, "Line {line}: {why}", "Ligne {line} : {why}"),
    }
}

/// The cause alone, for when the reader knows the place.
pub fn reason(fault: &Fault, lang: Lang) -> String {
    match fault {
        Fault::UnknownGame(name) if name.is_empty() => {
            lang.pick("The link names no game.", "Le lien ne nomme aucun jeu.")
        }
        Fault::UnknownGame(name) => {
            let name = quote(name, lang);
            say!(lang, "There is no game called {name}.", "Aucun jeu ne s’appelle {name}.")
        }
        Fault::NewerFormat => lang.pick(
            "The link was made by a later version of Plyground.",
            "Le lien vient d’une version plus récente de Plyground.",
        ),
        Fault::Stuck(marks) => {
            let marks = quote(marks, lang);
            say!(
                lang,
                "The link has {marks} stuck to its end.",
                "Le lien se termine par {marks}, qui est en trop."
            )
        }
        Fault::CutShort => lang.pick("The link seems to be cut short.", "Le lien semble tronqué."),
        Fault::Past(limit) => past(*limit, lang),
        Fault::Empty => {
            lang.pick("That leaves nothing to play with.", "Il n’y aurait rien avec quoi jouer.")
        }
        Fault::NotInRange { found, least, most } => {
            let [least, most] = [least, most].map(|&bound| lang.number(bound.into()));
            let wanted = say!(
                lang,
                "a whole number from {least} to {most}",
                "un nombre entier de {least} à {most}"
            );
            instead_of(found, &wanted, lang)
        }
        Fault::NotOneOf { found, names } => instead_of(found, &lang.any_of(names), lang),
        Fault::NotLike { found, example } => {
            let example = quote(example, lang);
            let wanted = say!(lang, "something like {example}", "quelque chose comme {example}");
            instead_of(found, &wanted, lang)
        }
        Fault::WrongCount { found, expected } => say!(
            lang,
            "The count is wrong: {found} given, {expected} expected.",
            "Le compte n’y est pas : {found} au lieu de {expected}."
        ),
        Fault::Twice(item) => {
            let item = quote(item, lang);
            say!(lang, "{item} is given twice.", "{item} figure deux fois.")
        }
        Fault::Miscounted { items, announced, found } => {
            let (english, french) = match items {
                Items::Letters => (["letter", "letters"], ["lettre", "lettres"]),
                Items::Words => (["word", "words"], ["mot", "mots"]),
                Items::Leaves => (["leaf", "leaves"], ["feuille", "feuilles"]),
            };
            let (announced, found) =
                (lang.count(*announced as u64, english, french), lang.number(*found as u64));
            say!(
                lang,
                "The count is wrong: the file announces {announced}, and holds {found}.",
                "Le compte n’y est pas : le fichier annonce {announced}, et en contient {found}."
            )
        }
        Fault::NotText => lang.pick(
            "This file is not plain text. Save it as CSV or as text, or paste what it holds.",
            "Ce fichier n’est pas du texte brut. Enregistrez-le en CSV ou en texte, ou collez son \
             contenu.",
        ),
        Fault::Unclosed => lang.pick(
            "A comma or a closing bracket is missing.",
            "Il manque une virgule ou un crochet fermant.",
        ),
        Fault::GameOver => lang.pick("The game is already over.", "La partie est déjà finie."),
        Fault::Illegal => lang.pick(
            "The rules do not allow that move here.",
            "Les règles ne permettent pas ce coup ici.",
        ),
        Fault::NotSearchable => lang.pick(
            "This game has no tree of moves to search or count.",
            "Ce jeu n’a pas d’arbre de coups à explorer ou à compter.",
        ),
        Fault::Stopped => lang.pick("The search was stopped.", "La recherche a été arrêtée."),
        Fault::NothingToCut => lang.pick(
            "Alpha-beta can cut nothing in a tree of this shape. Give it more branches.",
            "L’alpha-bêta ne peut rien élaguer dans un arbre de cette forme. Ajoutez des branches.",
        ),

        Fault::AmountNotAllowed(amount) => say!(
            lang,
            "These rules do not let you take {amount}.",
            "Ces règles ne permettent pas d’en prendre {amount}."
        ),
        Fault::HeapTooSmall(size) => {
            say!(lang, "That heap has only {size} left.", "Il n’en reste que {size} dans ce tas.")
        }
        Fault::TakesLastMatch => lang.pick(
            "The last match loses, so leave at least one.",
            "La dernière allumette fait perdre : il faut en laisser au moins une.",
        ),
        Fault::OneNotAllowed => lang.pick(
            "When the last match loses, taking 1 must be allowed.",
            "Quand la dernière allumette fait perdre, il faut pouvoir en prendre 1.",
        ),

        Fault::NotARace { most } => say!(
            lang,
            "Counting up needs a single heap, of {most} at most.",
            "Pour compter en montant, il faut un seul tas, de {most} au plus."
        ),
        Fault::SeveralWords(text) => {
            let text = quote(text, lang);
            say!(
                lang,
                "{text} is several words. Keep one, join them with hyphens, or give each its own \
                 line.",
                "{text} fait plusieurs mots. Gardez-en un, liez-les par des traits d’union, ou \
                 mettez-en un par ligne."
            )
        }
        Fault::NotOnOffer(letter) => say!(
            lang,
            "{letter} is not one of the first two letters of the pile.",
            "{letter} n’est pas l’une des deux premières lettres de la pile."
        ),

        Fault::UnequalArmies => lang.pick(
            "Every player needs the same number of pieces.",
            "Tous les joueurs doivent avoir autant de pions.",
        ),
        Fault::NoSuchHole(name) => {
            let name = quote(name, lang);
            say!(lang, "The board has no hole {name}.", "Le plateau n’a pas de trou {name}.")
        }
        Fault::NoPieceAt(hole) => say!(
            lang,
            "The player to move has no piece on {hole}.",
            "Le joueur qui a le trait n’a pas de pion en {hole}."
        ),
        Fault::OutOfReach(hole) => say!(
            lang,
            "No step or chain of jumps takes that piece to {hole}.",
            "Aucun déplacement simple ni aucun saut ne mène ce pion en {hole}."
        ),

        Fault::CodeLength { found, pegs } => {
            let pegs = lang.count((*pegs).into(), ["peg", "pegs"], ["boule", "boules"]);
            say!(
                lang,
                "A code needs {pegs}, and this one has {found}.",
                "Un code compte {pegs}, et celui-ci en a {found}."
            )
        }
        Fault::NotAColour { found, colours } => {
            let found = quote(&found.to_string(), lang);
            let range = match colours {
                10 => lang.pick("1 to 9, then 0", "1 à 9, puis 0"),
                _ => say!(lang, "1 to {colours}", "1 à {colours}"),
            };
            say!(
                lang,
                "{found} is not a colour: they go from {range}.",
                "{found} n’est pas une couleur : elles vont de {range}."
            )
        }
        Fault::RepeatedColour(colour) => say!(
            lang,
            "Colour {colour} is there twice, and this game has no repeats.",
            "La couleur {colour} y est deux fois, or cette partie est sans doublon."
        ),
        Fault::TooFewColours { pegs } => say!(
            lang,
            "Without repeats, {pegs} pegs need at least {pegs} colours.",
            "Sans doublon, il faut au moins {pegs} couleurs pour {pegs} boules."
        ),
        Fault::ImpossibleAnswer { black, white, pegs } if black.saturating_add(*white) > *pegs => {
            say!(
                lang,
                "No code earns that: black and white together make {pegs} at most.",
                "Aucun code ne donne cela : noirs et blancs réunis font {pegs} au plus."
            )
        }
        Fault::ImpossibleAnswer { .. } => lang.pick(
            "No code earns that: with all the others in place, the last peg has nowhere else to \
             go.",
            "Aucun code ne donne cela : si toutes les autres sont bien placées, la dernière boule \
             n’a pas d’autre place.",
        ),
        Fault::DamagedCode => lang.pick(
            "The hidden code is damaged, or does not fit these rules.",
            "Le code caché est abîmé, ou ne convient pas à ces règles.",
        ),
        Fault::UnearnedAnswer(guess) => say!(
            lang,
            "Whatever the secret, the colours of {guess} cannot earn these pegs.",
            "Quel que soit le secret, les couleurs de {guess} ne peuvent pas donner ces pions."
        ),
        Fault::NoCodeFits { doubtful_rows } if doubtful_rows.is_empty() => lang.pick(
            "No code fits all these answers: at least two of them are wrong.",
            "Aucun code ne convient à toutes ces réponses : au moins deux sont fausses.",
        ),
        Fault::NoCodeFits { doubtful_rows } => {
            let rows = lang.any_of(&doubtful_rows.iter().map(usize::to_string).collect::<Vec<_>>());
            say!(
                lang,
                "No code fits all these answers. Changing row {rows} alone would resolve it.",
                "Aucun code ne correspond à toutes les réponses. Il suffirait de corriger une \
                 ligne : la {rows}."
            )
        }
        Fault::ManyCodesFit => {
            lang.pick("These rows leave more than one code.", "Ces lignes laissent plus d’un code.")
        }
        Fault::MakerToPlay => lang.pick(
            "The code maker must first set the code, or give the pegs as in 1122:1b0w.",
            "Le codeur doit d’abord choisir le code, ou donner les pions comme dans 1122:1b0w.",
        ),
        Fault::BreakerToPlay => lang.pick(
            "Pegs are written only after a guess, and only where no secret is fixed.",
            "Les pions ne s’écrivent qu’après une proposition, et seulement sans code fixé.",
        ),
    }
}

fn instead_of(found: &str, wanted: &str, lang: Lang) -> String {
    if found.is_empty() {
        return say!(lang, "It needs {wanted}, and has nothing.", "Il manque {wanted}.");
    }
    let found = quote(found, lang);
    say!(lang, "It needs {wanted}, not {found}.", "Il faut {wanted}, et non {found}.")
}

fn past(limit: Limit, lang: Lang) -> String {
    let most = lang.number(limit.most() as u64);
    let size = match limit {
        Limit::Bytes => {
            let most = limit.most() / 1024;
            say!(lang, "{most} KiB for a link or a file", "{most} Kio par lien ou par fichier")
        }
        Limit::SearchPlies => {
            say!(lang, "{most} plies for a search", "{most} demi-coups par recherche")
        }
        Limit::Heaps => say!(lang, "{most} heaps", "{most} tas"),
        Limit::Letters => {
            say!(lang, "{most} letters, all different", "{most} lettres, toutes différentes")
        }
        Limit::Words => say!(lang, "{most} words", "{most} mots"),
        Limit::Pieces => say!(lang, "{most} pieces a player", "{most} pions par joueur"),
        Limit::TreeLevels => say!(lang, "{most} levels", "{most} niveaux"),
        Limit::TreeLeaves => say!(lang, "{most} leaves", "{most} feuilles"),
        Limit::MovesShown => say!(
            lang,
            "{most} moves from one position, for a search that is shown",
            "{most} coups par position, pour une recherche affichée"
        ),
        Limit::CodesShown => say!(
            lang,
            "{most} codes, for a search that is shown",
            "{most} codes, pour une recherche affichée"
        ),
        Limit::MachineMoves => say!(
            lang,
            "{most} positions or moves for a learning machine",
            "{most} positions ou coups pour une machine qui apprend"
        ),
        Limit::Digits => say!(
            lang,
            "{most} digits a leaf, once all have as many decimals",
            "{most} chiffres par feuille, à nombre égal de décimales"
        ),
    };
    say!(lang, "The limit is {size}.", "La limite est de {size}.")
}

/// A user's text, cut short and kept on one line.
pub fn quote(text: &str, lang: Lang) -> String {
    let visible = |character: char| if character.is_control() { ' ' } else { character };
    let mut short: String = text.chars().take(LONGEST_QUOTE).map(visible).collect();
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        short.push('…');
    }
    say!(lang, "“{short}”", "« {short} »")
}
