#include "ui/homework/review_panel.h"

#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/homework/program_tabs.h"
#include "ui/homework/review.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>

namespace gridwright {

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
    const std::optional<Solution>& solution = m_review.solution();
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

} // namespace gridwright
