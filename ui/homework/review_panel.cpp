#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/review.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>
#include <QToolButton>

namespace gridwright {

/// Shows a review's findings. For a program it adds tabs with its code, what it printed and what it was
/// given.
class ProgramTabs : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(ProgramTabs)

public:
    explicit ProgramTabs(QWidget* findings);

    void follow(const Review& review);

private:
    QPlainTextEdit* addText(const QString& name, const QString& title);

    QPlainTextEdit* m_code;
    QPlainTextEdit* m_printed;
    QPlainTextEdit* m_input;
};

namespace {

QString withLineNumbers(const QString& source)
{
    QStringList lines = source.split('\n');
    const auto width = static_cast<int>(QString::number(lines.size()).size());
    for (int number = 0; QString & line : lines)
        line = QString("%1  ").arg(++number, width) + line.replace('\t', "    ");
    return lines.join('\n');
}

void showText(QPlainTextEdit& view, const QString& text)
{
    if (view.toPlainText() != text)
        view.setPlainText(text);
}

} // namespace

ProgramTabs::ProgramTabs(QWidget* findings)
    : m_code(addText("code", tr("Code"))),
      m_printed(addText("printed", tr("Output"))),
      m_input(addText("input", tr("Input")))
{
    insertTab(0, findings, tr("Result"));
    setCurrentIndex(0);
    setDocumentMode(true);
    m_printed->setPlaceholderText(tr("The program printed nothing."));
}

QPlainTextEdit* ProgramTabs::addText(const QString& name, const QString& title)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(name);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(fixedFont());
    view->setMinimumHeight(36);
    addTab(view, title);
    return view;
}

void ProgramTabs::follow(const Review& review)
{
    const std::optional<Program>& solution = review.program();
    const RunResult run = review.run() ? *review.run() : RunResult();
    tabBar()->setVisible(solution.has_value());
    // Tab would otherwise try the hidden bar, and go no further.
    setFocusPolicy(solution ? Qt::TabFocus : Qt::NoFocus);
    showText(*m_code,
             solution && isSourceName(solution->main) ? withLineNumbers(solution->mainSource()) : QString());
    showText(*m_printed, run.printed);
    showText(*m_input, run.input);
    setTabText(indexOf(m_code), run.line > 0 ? tr("Line %1").arg(run.line) : tr("Code"));

    const QTextBlock block = m_code->document()->findBlockByNumber(run.line - 1);
    QTextEdit::ExtraSelection failing{QTextCursor(block), {}};
    QColor tint = review.tab().preferences().theme().trouble;
    tint.setAlpha(70);
    failing.format.setBackground(tint);
    failing.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_code->setExtraSelections(block.isValid() ? QList{failing} : QList<QTextEdit::ExtraSelection>());
    if (block.isValid()) {
        m_code->setTextCursor(failing.cursor);
        m_code->centerCursor();
    }
}

/// Takes somebody's answer, and shows what is wrong with it.
class ReviewPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

public:
    ReviewPanel(Review& review, QWidget* parent);

private:
    void refresh();

    Review& m_review;
    QCheckBox* m_watch;
    QPlainTextEdit* m_answer;
    QLabel* m_result;
    QPlainTextEdit* m_sentences;
    ProgramTabs* m_tabs;
};

ReviewPanel::ReviewPanel(Review& review, QWidget* parent)
    : QWidget(parent),
      m_review(review),
      m_watch(new QCheckBox),
      m_answer(new QPlainTextEdit),
      m_result(new QLabel),
      m_sentences(new QPlainTextEdit),
      m_tabs(new ProgramTabs(m_sentences))
{
    m_watch->setObjectName("watch");
    m_watch->setToolTip(tr("Run the program again whenever the board is edited or the file is saved"));
    m_watch->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_answer->setObjectName("givenAnswer");
    m_answer->setAccessibleName(tr("The answer to check"));
    m_answer->setPlaceholderText(tr("Paste or type somebody's answer here"));
    setRole(*m_answer, WidgetRole::Card);
    m_result->setObjectName("result");
    setRole(*m_result, WidgetRole::Headline);
    m_sentences->setObjectName("findings");
    setRole(*m_sentences, WidgetRole::Findings);
    m_sentences->viewport()->setAutoFillBackground(false);
    m_sentences->setAccessibleName(tr("Findings"));
    m_sentences->setReadOnly(true);
    for (QPlainTextEdit* text : {m_answer, m_sentences}) {
        text->setTabChangesFocus(true);
        text->setMinimumHeight(36);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 8);
    layout->setSpacing(3);
    QBoxLayout* heading = addHeading(*layout, tr("Check"));
    connect(addCopyButton(*heading, tr("Copy the picture and its sentences"), review.tab().preferences()),
            &QToolButton::clicked, this, [this] { triggerAction(*this, "copyFindings"); });
    addIconButton(*heading, "close", tr("Stop checking (Ctrl+K)"), "endActivity");
    layout->addWidget(m_watch);
    layout->addWidget(m_answer, 1);
    layout->addWidget(m_result);
    layout->addWidget(m_tabs, 3);

    connect(m_watch, &QCheckBox::clicked, &review, &Review::setWatching);
    connect(m_answer, &QPlainTextEdit::textChanged, this, [this] {
        if (m_answer->toPlainText() != m_review.answer())
            m_review.setAnswer(m_answer->toPlainText());
    });
    connect(&review, &Review::changed, this, &ReviewPanel::refresh);
    refresh();
}

void ReviewPanel::refresh()
{
    const std::optional<Program>& solution = m_review.program();
    m_watch->setVisible(solution.has_value());
    m_watch->setChecked(m_review.isWatching());
    if (solution)
        m_watch->setText(tr("Watch %1").arg(QFileInfo(solution->path).fileName().replace('&', "&&")));
    if (m_answer->toPlainText() != m_review.answer()) {
        const QSignalBlocker blocker(m_answer);
        m_answer->setPlainText(m_review.answer());
    }

    const Review::Findings findings = m_review.findings();
    m_result->setText(findings.headline);
    setTrouble(*m_result, findings.isTrouble);
    m_sentences->setFont(findings.isProgramsOwn ? fixedFont() : font());
    m_sentences->setLineWrapMode(findings.isProgramsOwn ? QPlainTextEdit::NoWrap
                                                        : QPlainTextEdit::WidgetWidth);
    m_answer->setHidden(solution.has_value());
    setFocusProxy(solution ? static_cast<QWidget*>(m_watch) : m_answer);
    QStringList lines = findings.sentences;
    if (const QString expected = m_review.expected(); !expected.isEmpty() && !findings.isProgramsOwn) {
        const QString got = m_review.answer().simplified().left(300);
        lines = QStringList{tr("Expected: %1").arg(expected),
                            tr("Got: %1").arg(got.isEmpty() ? tr("no answer") : got)}
                + lines;
    }
    m_sentences->setPlainText(lines.join('\n'));
    m_tabs->follow(m_review);
    // The view scrolls to the end, because a traceback names the error last.
    if (findings.isProgramsOwn) {
        m_sentences->moveCursor(QTextCursor::End);
        m_sentences->moveCursor(QTextCursor::StartOfLine);
    }
}

QWidget* Review::makePanel(QWidget* parent)
{
    return new ReviewPanel(*this, parent);
}

} // namespace gridwright
