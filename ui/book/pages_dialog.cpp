#include "ui/book/pages_dialog.h"

#include "core/book/design.h"
#include "core/support/messages.h"
#include "ui/editor/panels/parts.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace gridwright {

namespace {

constexpr QSize spreadSize(420, 390);

/// The letter of a row's label then moves the keyboard to this field of the row.
void leadLabelTo(QWidget& field)
{
    field.parentWidget()->setFocusPolicy(Qt::ClickFocus);
    field.parentWidget()->setFocusProxy(&field);
}

/// Lays the pages out two in a row.
QImage spreadOf(const QList<QImage>& pages, double pixelRatio)
{
    constexpr int gap = 8;
    const int rows = static_cast<int>(pages.size() + 1) / 2;
    QImage spread(spreadSize * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    spread.fill(Qt::transparent);
    const QSize step(spread.width() / 2, spread.height() / rows);
    QPainter painter(&spread);
    for (int place = 0; const QImage& page : pages) {
        const QImage fitted =
            page.scaled(step - QSize(gap, gap), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        const int spare = step.width() - fitted.width();
        painter.drawImage(place % 2 == 0 ? spare - gap / 2 : step.width() + gap / 2,
                          place / 2 * step.height() + (step.height() - fitted.height()) / 2, fitted);
        ++place;
    }
    painter.end();
    spread.setDevicePixelRatio(pixelRatio);
    return spread;
}

} // namespace

PagesDialog::PagesDialog(const QString& title, QWidget* parent)
    : FormDialog(title, parent),
      m_preview(addBeside(makeLabel("preview", WidgetRole::Preview))),
      m_caption(addBeside(makeLabel("previewCaption", WidgetRole::Quiet)))
{
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(spreadSize + QSize(14, 14));
    m_preview->setAccessibleName(tr("Preview"));
    m_caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
}

QBoxLayout* PagesDialog::addRow(const QString& label)
{
    auto* row = new QHBoxLayout(addField(label, new QWidget));
    row->setContentsMargins({});
    return row;
}

Paper PagesDialog::usualPaper()
{
    const NamedPaper& named =
        QLocale::system().territory() == QLocale::UnitedStates ? namedPapers.back() : namedPapers.front();
    return {named.width, named.height};
}

QDoubleSpinBox* PagesDialog::addLength(QBoxLayout& row, const QString& title, const QString& name,
                                       double least, double most, double value)
{
    auto* field = new QDoubleSpinBox;
    row.addWidget(field, 1);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setObjectName(name);
    field->setDecimals(1);
    field->setRange(least, most);
    field->setValue(value);
    field->setSuffix(tr(" mm"));
    connect(field, &QDoubleSpinBox::valueChanged, this, &FormDialog::edited);
    return field;
}

void PagesDialog::addPaperFields(const Paper& paper, int perPage)
{
    constexpr double widestMargin = 200;
    m_paper = new QComboBox;
    QBoxLayout* sheet = addRow(tr("&Paper:"));
    sheet->addWidget(m_paper, 1);
    leadLabelTo(*m_paper);
    m_paper->setAccessibleName(tr("Paper"));
    m_paper->setObjectName("paper");
    for (const NamedPaper& named : namedPapers)
        m_paper->addItem(toQString(named.name));
    m_paper->addItem(tr("another size"));
    const auto isGiven = [&paper](const NamedPaper& named) {
        return named.width == paper.width && named.height == paper.height;
    };
    m_paper->setCurrentIndex(
        static_cast<int>(std::ranges::find_if(namedPapers, isGiven) - namedPapers.begin()));
    m_width = addLength(*sheet, tr("Width"), "paperWidth", Paper::leastSide, Paper::mostSide, paper.width);
    m_height =
        addLength(*sheet, tr("Height"), "paperHeight", Paper::leastSide, Paper::mostSide, paper.height);
    QBoxLayout* margins = addRow(tr("&Margins:"));
    m_margin = addLength(*margins, tr("Margins"), "margin", 0, widestMargin, paper.margin);
    leadLabelTo(*m_margin);
    auto* gutter = new QLabel(tr("&Gutter:"));
    margins->addWidget(gutter);
    m_gutter = addLength(*margins, tr("More room on the side of the binding"), "gutter", 0, widestMargin,
                         paper.gutter);
    gutter->setBuddy(m_gutter);
    m_perPage = addNumber(tr("On &a page:"), 1, BookDesign::mostPerPage, perPage);
    m_perPage->setObjectName("perPage");
    followPaperChoice();
    connect(m_paper, &QComboBox::currentIndexChanged, this, &PagesDialog::followPaperChoice);
}

void PagesDialog::followPaperChoice()
{
    const auto index = static_cast<std::size_t>(m_paper->currentIndex());
    m_width->setVisible(index == namedPapers.size());
    m_height->setVisible(index == namedPapers.size());
    if (index < namedPapers.size()) {
        m_width->setValue(namedPapers[index].width);
        m_height->setValue(namedPapers[index].height);
    }
}

Paper PagesDialog::paper() const
{
    return {m_width->value(), m_height->value(), m_margin->value(), m_gutter->value()};
}

int PagesDialog::perPage() const
{
    return m_perPage->value();
}

Result<PagesDialog::Preview> PagesDialog::previewOf(const Pages& pages, const QList<int>& shown,
                                                    const QString& caption)
{
    Preview preview{{}, caption};
    for (const int index : shown) {
        const Result<QImage> image = imageOfPage(pages, index, {600, 600});
        if (!image)
            return failure(image);
        preview.pages << *image;
    }
    return preview;
}

void PagesDialog::showProblem(const Diagnostic& problem)
{
    setTrouble(*m_caption, true);
    m_caption->setText(toSentence(problem));
}

void PagesDialog::showPreview(std::function<Result<Preview>(const Progress&)> make)
{
    const Status fits = checkPaper(paper());
    // Bad paper must not be accepted even while its preview is on the way.
    allowOk(fits.has_value());
    m_task.start(
        [fits, make = std::move(make)](const Progress& progress) {
            return fits ? make(progress) : failure(fits);
        },
        [this](const Result<Preview>& preview) {
            allowOk(preview.has_value());
            setTrouble(*m_caption, false);
            m_caption->setText(preview ? preview->caption : QString());
            if (preview)
                m_preview->setPixmap(QPixmap::fromImage(spreadOf(preview->pages, devicePixelRatioF())));
            else
                m_preview->setText(toSentence(preview.error()));
        });
}

} // namespace gridwright
