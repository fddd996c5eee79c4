#include "ui/workspace/workspace.h"

#include "ui/editor/grid_view.h"
#include "ui/files/examples.h"
#include "ui/paint/icons.h"
#include "ui/teach/tutor.h"

#include <QDir>
#include <QTabBar>
#include <QToolButton>

namespace gridwright {

Workspace::Workspace(Preferences& preferences, QWidget* parent)
    : QTabWidget(parent), m_preferences(preferences)
{
    setMovable(true);
    setAttribute(Qt::WA_StyledBackground);

    setUsesScrollButtons(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (count() == 0)
            return;
        page().view().setFocus();
        Q_EMIT stateChanged();
        Q_EMIT viewChanged();
    });
}

DocumentPage& Workspace::page() const
{
    return *static_cast<DocumentPage*>(currentWidget());
}

QList<DocumentPage*> Workspace::pages() const
{
    QList<DocumentPage*> all;
    for (int i = 0; i < count(); ++i)
        all << static_cast<DocumentPage*>(widget(i));
    return all;
}

DocumentPage& Workspace::add(std::unique_ptr<Document> document)
{
    const bool replacesExample = count() == 1 && &page() == m_openingExample && !page().document().canUndo()
                                 && !page().document().canRedo() && page().document().file().path.isEmpty()
                                 && !page().tutor().review();
    m_openingExample = nullptr;
    auto* added = new DocumentPage(std::move(document), m_preferences, m_paletteActions);
    connect(&added->document(), &Document::stateChanged, added, [this, added] { label(*added); });
    connect(added, &DocumentPage::stateChanged, this, &Workspace::stateChanged);
    connect(added, &DocumentPage::viewChanged, this, &Workspace::viewChanged);
    connect(added, &DocumentPage::announced, this, &Workspace::announced);
    const int index = addTab(added, {});

    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    close->setIcon(themedIcon("close"));
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QToolButton::clicked, added, [this, added] { Q_EMIT tabCloseRequested(indexOf(added)); });
    tabBar()->setTabButton(index, QTabBar::RightSide, close);

    label(*added);
    setCurrentIndex(index);
    if (replacesExample)
        remove(*pages().constFirst());
    Q_EMIT pageAdded(*added);
    return *added;
}

DocumentPage& Workspace::addBoard(Board board, const QString& name)
{
    const QString title = name.isEmpty() ? tr("Untitled %1").arg(++m_untitledCount) : name;
    return add(std::make_unique<Document>(QList<Entry>{{std::move(board)}}, title));
}

void Workspace::addOpeningExample()
{
    const Example example = examplesOf(Kind::Maze).front();
    m_openingExample = &addBoard(example.load(), example.title);
}

void Workspace::remove(DocumentPage& page)
{
    m_openingExample = nullptr;
    if (count() == 1)
        addOpeningExample();
    removeTab(indexOf(&page));
    page.hide();
    page.deleteLater();
}

std::vector<std::unique_ptr<Document>> Workspace::takeDocuments()
{
    std::vector<std::unique_ptr<Document>> documents;
    for (DocumentPage* each : pages()) {
        // The opening example is made anew, so that its title follows the language.
        if (each != m_openingExample || each->document().canUndo() || each->document().canRedo()
            || !each->document().file().path.isEmpty())
            documents.push_back(each->takeDocument());
    }
    return documents;
}

void Workspace::label(DocumentPage& page)
{
    const Document& document = page.document();
    constexpr int widestName = 220;
    QString name = fontMetrics().elidedText(document.name(), Qt::ElideMiddle, widestName);
    setTabText(indexOf(&page), name.replace('&', "&&") + (document.isModified() ? " •" : ""));
    const QString path = QDir::toNativeSeparators(document.file().path);
    setTabToolTip(indexOf(&page), path.isEmpty() ? path : "<nobr>" + path.toHtmlEscaped() + "</nobr>");
}

} // namespace gridwright
