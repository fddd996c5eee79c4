#include "ui/window/manual_window.h"

#include "core/support/messages.h"
#include "ui/window/manual_page.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace gridwright {

void ManualWindow::openFor(QWidget& window)
{
    auto* manual = window.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& window) : QDialog(&window)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    const QUrl contents("qrc:/manual/" + languageInUse() + "/index.md");
    auto* page = new ManualPage;
    page->setAccessibleName(windowTitle());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    QPushButton* home = buttons->addButton(tr("Con&tents"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    connect(page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, page, &QTextBrowser::backward);
    connect(home, &QPushButton::clicked, page, [page, contents] { page->setSource(contents); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // Enter follows a link, and must not press a button as well.
    for (QPushButton* button : buttons->findChildren<QPushButton*>())
        button->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(page);
    layout->addWidget(buttons);
    resize(QSize(760, 860).boundedTo(window.screen()->availableSize() * 0.88));
    page->setSource(contents);
}

} // namespace gridwright
