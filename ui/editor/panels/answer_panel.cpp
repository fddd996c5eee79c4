#include "ui/editor/panels/answer_panel.h"

#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/analysis_panel.h"
#include "ui/editor/panels/notice.h"
#include "ui/editor/panels/parts.h"
#include "ui/editor/panels/preference_menus.h"
#include "ui/editor/panels/virtual_table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace gridwright {
namespace {

/// Arranges the answer's items in as many columns as fit.
class AnswerList : public VirtualTable {
public:
    AnswerList(const AnswerPanel& panel, SharedHighlight& highlight, const Preferences& preferences)
        : VirtualTable(highlight, preferences), m_panel(panel)
    {
    }

    Size shape() const override { return {columns(), (m_panel.listing().count + columns() - 1) / columns()}; }
    QStringList texts(Cell first, int count) const override
    {
        QStringList texts;
        for (const AnswerListing::Item& item : m_panel.listing().items(numberOf(first), count))
            texts << toQString(item.text);
        return texts;
    }

    std::vector<Cell> litItems() const override
    {
        std::vector<Cell> items;
        for (const int number : m_panel.listing().itemsAt(highlight()))
            items.push_back({number % columns(), number / columns()});
        return items;
    }

protected:
    double itemWidth() const override
    {
        const AnswerListing& listing = m_panel.listing();
        const double gap = listing.columns > 0 ? 1 : 2.5;
        return listing.itemLength > 0 ? listing.itemLength + gap : 200;
    }

    bool hasHeaders() const override { return m_panel.listing().columns > 0; }

    Highlight highlightOf(Cell item) const override
    {
        return numberOf(item) < m_panel.listing().count
                   ? m_panel.listing().items(numberOf(item), 1).front().highlight
                   : Highlight{};
    }

private:
    int columns() const
    {
        return m_panel.listing().columns > 0 ? m_panel.listing().columns : columnsThatFit();
    }
    int numberOf(Cell item) const { return item.y * columns() + item.x; }

    const AnswerPanel& m_panel;
};

} // namespace

AnswerPanel::AnswerPanel(TabModel& tab, SharedHighlight& highlight, QWidget* parent)
    : QWidget(parent),
      m_tab(tab),
      m_headline(new QLabel),
      m_detail(makeLabel("detail", WidgetRole::Quiet)),
      m_warning(new Notice(Notice::Form::Inset)),
      m_list(new AnswerList(*this, highlight, tab.preferences()))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 10, 10);
    layout->setSpacing(4);
    QBoxLayout* heading = addHeading(*layout, tr("Answer"));
    m_style =
        addChoiceButton(*heading, graphFormMenu(tab.preferences(), this), tr("How the graph is written"));
    m_copy = addHeadingButton(*heading, tr("Copy"), tr("Copy the answer"));
    connect(m_copy, &QToolButton::clicked, this, [this] { triggerAction(*this, "copyAnswer"); });

    m_headline->setObjectName("headline");
    setRole(*m_headline, WidgetRole::Headline);
    m_warning->setObjectName("boardWarning");
    m_list->setObjectName("answerList");
    m_list->setAccessibleName(tr("Answer"));
    // The list can scroll, so it gives up its room before any sentence is clipped.
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    layout->addWidget(m_headline);
    layout->addWidget(m_detail);
    layout->addWidget(new AnalysisPanel(tab));
    layout->addWidget(m_warning);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(&tab, &TabModel::changed, this, &AnswerPanel::refresh);
    refresh();
}

const AnswerListing& AnswerPanel::listing() const
{
    const GraphForm form = m_tab.preferences().values().graphForm;
    const std::tuple wanted(m_tab.document().revision(), form, m_tab.hidesAnswer());
    if (std::exchange(m_listedFor, wanted) == wanted)
        return m_listing;
    // A hidden answer has no items, so that a screen reader cannot find them either.
    if (m_tab.hidesAnswer())
        m_listing = listingOf(toMessage("?"),
                              Message::tr("Page Down reveals this answer, and F4 all of them."), false, {});
    else if (const Status answerable = checkAnswerable(m_tab.document().board()); !answerable)
        m_listing = listingOf(Message::tr("No answer"), toMessage(toSentence(answerable.error())), true, {});
    else if (const auto* maze = std::get_if<Maze>(&m_tab.document().board());
             maze && form >= GraphForm::Degrees)
        m_listing = listVertices(*maze, form);
    else
        m_listing =
            m_tab.exercise().listAnswer(m_tab.document().board(), m_tab.preferences().values().answerStyle());
    return m_listing;
}

void AnswerPanel::refresh()
{
    const AnswerListing& answer = listing();
    m_style->setVisible(m_tab.kind() == Kind::Maze && !m_tab.hidesAnswer());
    m_copy->setHidden(m_tab.hidesAnswer() || m_tab.preferences().values().isPresenting);
    m_headline->setText(toQString(answer.headline));
    setTrouble(*m_headline, answer.isTrouble);
    m_detail->setText(toQString(answer.detail));
    setAccessibleDescription(m_tab.hidesAnswer()
                                 ? tr("The answer is hidden.")
                                 : tr("Answer: %1, %2").arg(m_headline->text(), m_detail->text()));
    const auto warningOf = toolsetOf(m_tab.kind()).warning;
    m_warning->follow(Notice::Tone::Trouble, warningOf ? warningOf(m_tab.document().board()) : Remark{});
    m_list->setVisible(answer.count > 0);
    // Edges line up in columns; sentences need the room that a proportional font saves.
    m_list->setFont(answer.itemLength > 0 ? fixedFont() : QApplication::font());
    m_list->refresh();
}

} // namespace gridwright
