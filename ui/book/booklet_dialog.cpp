#include "ui/book/booklet_dialog.h"

#include "core/support/messages.h"
#include "ui/book/book_pages.h"
#include "ui/book/task_painter.h"
#include "ui/editor/model/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {

namespace {

/// The choices of the field Difficulty that come before the grades.
enum OrderChoice { Rising, Mixed, FirstGrade };

} // namespace

BookletDialog::BookletDialog(const Document& document, QWidget* parent)
    : PagesDialog(tr("Booklet"), parent),
      m_document(document),
      m_title(remember("booklet/heading", addText(tr("&Title:"), tr("Mazes")))),
      m_name(addText(tr("Child's &name:"))),
      m_boards(addChoice(tr("&Boards:"), {})),
      m_age(addChoice(tr("Ag&e:"), {})),
      m_count(remember("booklet/count", addNumber(tr("&Count:"), 1, mostPrintedBoards, 21)))
{
    m_name->setObjectName("name");
    m_name->setMaxLength(30);
    m_name->setPlaceholderText(tr("It becomes a maze"));
    m_boards->setObjectName("boards");
    m_boards->addItem(tr("New puzzles"), static_cast<int>(Boards::New));
    if (kindOf(document.board()) == Kind::Maze)
        m_boards->addItem(tr("Random, like this one"), static_cast<int>(Boards::LikeThisOne));
    if (!document.design())
        m_boards->addItem(tr("Those of this document"), static_cast<int>(Boards::OfDocument));
    if (document.count() > 1 && !document.design())
        m_boards->setCurrentIndex(m_boards->count() - 1);
    for (const AgeGroup& age : allAgeGroups())
        m_age->addItem(tr("%1, passages from %2 mm").arg(age.title).arg(age.passage));
    m_age->setCurrentIndex(1);
    remember("booklet/age", m_age);
    addKindFields();
    m_difficulty = addChoice(tr("&Difficulty:"), {tr("rising"), tr("mixed")});
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(toQString(describe(difficulty)));
    remember("booklet/difficulty", m_difficulty);
    m_seed = addNumber(tr("&Seed:"), 0, INT_MAX, QRandomGenerator::global()->bounded(100'000));
    m_seed->setObjectName("seed");
    addPaperFields(usualPaper(), 1);
    connect(this, &FormDialog::edited, this, &BookletDialog::refresh);
    refresh();
}

void BookletDialog::addKindFields()
{
    m_kindFields = addField(tr("Puzzles:"), new QWidget);
    auto* grid = new QGridLayout(m_kindFields);
    grid->setContentsMargins({});
    const auto add = [&](PageKind kind, const QString& key, const QString& text) {
        auto* check = new QCheckBox(text);
        check->setChecked(kind != PageKind::Triangles);
        const auto place = static_cast<int>(m_kinds.size());
        grid->addWidget(remember("booklet/" + key, check), place / 3, place % 3);
        connect(check, &QCheckBox::toggled, this, &FormDialog::edited);
        m_kinds.emplace_back(kind, check);
    };
    add(PageKind::Squares, "squares", tr("squares"));
    add(PageKind::Shapes, "shapes", tr("shapes"));
    add(PageKind::Rings, "rings", tr("round"));
    add(PageKind::Sudokus, "sudokus", tr("sudokus"));
    add(PageKind::Hexagons, "hexagons", tr("hexagons"));
    add(PageKind::Triangles, "triangles", tr("triangles"));
    m_sudokuSide = addChoice(tr("Sudo&kus:"), {tr("as suits the age")});
    for (const int side : sudokuSides)
        m_sudokuSide->addItem(QString("%1×%1").arg(side), side);
    remember("booklet/sudokuSide", m_sudokuSide);
}

BookletDialog::Boards BookletDialog::boards() const
{
    return static_cast<Boards>(m_boards->currentData().toInt());
}

bool BookletDialog::takesDocument() const
{
    return boards() == Boards::OfDocument;
}

BookPlan BookletDialog::plan() const
{
    BookPlan plan{designForChildren(), allAgeGroups().at(m_age->currentIndex()), m_count->value(), {}};
    plan.design.title = m_title->text().trimmed().toStdString();
    plan.design.name = m_name->text().trimmed().toStdString();
    plan.design.paper = paper();
    plan.design.perPage = perPage();
    for (const auto& [kind, check] : m_kinds) {
        if (check->isChecked())
            plan.kinds << kind;
    }
    // There are many shapes, so they come twice in each round.
    if (plan.kinds.contains(PageKind::Shapes) && plan.kinds.size() > 3)
        plan.kinds << PageKind::Shapes;
    if (m_sudokuSide->currentIndex() > 0)
        plan.sudokuSide = m_sudokuSide->currentData().toInt();
    if (m_difficulty->currentIndex() >= FirstGrade)
        plan.difficulty = static_cast<Difficulty>(m_difficulty->currentIndex() - FirstGrade);
    plan.isSorted = m_difficulty->currentIndex() != Mixed;
    if (boards() == Boards::LikeThisOne)
        plan.model = std::make_shared<const Maze>(std::get<Maze>(m_document.board()));
    plan.seed = static_cast<std::uint64_t>(m_seed->value());
    return plan;
}

void BookletDialog::refresh()
{
    const BookPlan wanted = plan();
    for (QWidget* field : std::initializer_list<QWidget*>{m_age, m_count, m_difficulty, m_seed})
        showField(field, !takesDocument());
    showField(m_kindFields, boards() == Boards::New);
    showField(m_sudokuSide, boards() == Boards::New && wanted.kinds.contains(PageKind::Sudokus));
    showPreview([wanted, own = takesDocument() ? m_document.entries() : QList<Entry>()](
                    const Progress& progress) -> Result<Preview> {
        const Result<std::vector<Entry>> made =
            own.isEmpty() ? fillBook(wanted, progress) : std::vector<Entry>();
        if (!made)
            return failure(made);
        const Book book{own.isEmpty() ? Entries(*made) : spanOf(own), wanted.design};
        const Pages pages = pagesOfBook(book);
        const int last = puzzlePagesOf(book).count - 1;
        return previewOf(pages, {0, 1, last, last + 1},
                         tr("%Ln page(s), with the cover and the key.", nullptr, pages.count));
    });
}

} // namespace gridwright
