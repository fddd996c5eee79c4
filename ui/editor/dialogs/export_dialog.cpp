#include "ui/editor/dialogs/export_dialog.h"

#include "core/grid/annotations.h"
#include "core/support/messages.h"
#include "core/teach/puzzles.h"
#include "ui/editor/dialogs/colour_button.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/robot_view.h"
#include "ui/paint/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace gridwright {
namespace {

constexpr QSize pictureRoom(440, 380);

// The choices of two fields, each in its order.
enum class StyleChoice { Plain, Grid, Coordinates };
enum class SolutionChoice { Without, With, Both };

struct ColourScheme {
    QString title;
    std::optional<QRgb> walls{};
    std::optional<QRgb> paper{};
    std::optional<QRgb> route{};
};

std::vector<ColourScheme> colourSchemes()
{
    return {{ExportDialog::tr("dark on white")},
            {ExportDialog::tr("hedge"), 0xFF1B5E20, 0xFFF6FBEF, 0xFFD55E00},
            {ExportDialog::tr("sea"), 0xFF0D47A1, 0xFFF0F7FF, 0xFFD55E00},
            {ExportDialog::tr("berry"), 0xFF880E4F, 0xFFFFF5F8, 0xFF00875F},
            {ExportDialog::tr("chalk"), 0xFFF4F4EC, 0xFF24382E, 0xFFFFD54F}};
}

} // namespace

PictureOptions shownPictureOf(const TabModel& tab)
{
    Scene scene = tab.scene();
    for (const OverlayInfo& overlay : toolsetOf(tab.kind()).overlays)
        scene.overlays.*overlay.flag = scene.overlays.*overlay.flag && !overlay.isAid;
    return {scene.overlays,
            {tab.isInWallsView() && !scene.robot ? Look::Style::Plain : Look::Style::Grid},
            scene.notes ? std::make_shared<const Annotations>(*scene.notes) : nullptr,
            false,
            scene.robot ? std::make_shared<const RobotView>(*scene.robot) : nullptr,
            scene.comparedWith ? std::make_shared<const Maze>(*scene.comparedWith) : nullptr};
}

ExportDialog::ExportDialog(const TabModel& tab, bool isForPrinter, QWidget* parent)
    : FormDialog(isForPrinter ? tr("Print") : tr("Export Picture"), parent),
      m_tab(tab),
      m_shown{tab.activity().shownBoard(), tab.document().entry().caption},
      m_onScreen(shownPictureOf(tab)),
      m_preview(addBeside(makeLabel("preview", WidgetRole::Preview))),
      m_caption(addBeside(makeLabel("previewCaption", WidgetRole::Quiet))),
      m_type(addChoice(tr("&Type:"), {"PNG", "SVG", "PDF", tr("Printer")}))
{
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(pictureRoom + QSize(20, 20));
    m_caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    if (isForPrinter)
        m_type->setCurrentIndex(m_type->count() - 1);
    else
        remember("export/type", m_type);
    if (m_tab.kind() == Kind::Maze)
        addLookFields();
    addOverlayFields();
    m_all = addCheck(tr("All %Ln &board(s), a page each", nullptr, tab.document().count()), true);
    connect(this, &FormDialog::edited, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::addLookFields()
{
    m_style = addChoice(tr("St&yle:"), {tr("plain"), tr("with a grid"), tr("with a grid and coordinates")});
    m_style->setObjectName("style");
    m_style->setCurrentIndex(
        static_cast<int>(m_onScreen.look.isPlain() ? StyleChoice::Plain : StyleChoice::Coordinates));
    m_solution =
        addChoice(tr("&Show:"), {tr("the puzzle"), tr("the solution"), tr("the puzzle and its solution")});
    m_solution->setObjectName("solution");
    m_solution->setCurrentIndex(static_cast<int>(m_onScreen.overlays.route && !m_tab.isInWallsView()
                                                     ? SolutionChoice::With
                                                     : SolutionChoice::Without));
    showField(m_solution, !m_tab.hidesAnswer());

    m_walls = remember("export/walls", addChoice(tr("&Walls:"), {tr("thin lines"), tr("blocks")}));
    const auto addPixels = [this](const QString& key, const QString& label, int least, int most) {
        QSpinBox* field = remember(key, addNumber(label, least - 1, most, 0));
        field->setSpecialValueText(tr("automatic"));
        field->setSuffix(tr(" pixels"));
        return field;
    };
    m_cellSize = addPixels("export/cellSize", tr("C&ell size:"), PictureOptions::leastCellSize,
                           PictureOptions::mostCellSize);
    m_wallWidth = addPixels("export/wallWidth", tr("Wall w&idth:"), 1, PictureOptions::mostCellSize / 2);

    m_colours = addChoice(tr("Co&lours:"), {});
    for (const ColourScheme& scheme : colourSchemes())
        m_colours->addItem(scheme.title);
    m_colours->addItem(tr("your own"));
    remember("export/colours", m_colours);
    m_ownColours = addField({}, new QWidget);
    auto* row = new QHBoxLayout(m_ownColours);
    row->setContentsMargins({});
    const Theme& usual = Theme::light();
    m_colourButtons = {remember("export/wallColour", new ColourButton(tr("Walls"), usual.ink.rgb())),
                       remember("export/paperColour", new ColourButton(tr("Paper"), usual.paper.rgb())),
                       remember("export/routeColour", new ColourButton(tr("Route"), usual.route.rgb()))};
    for (ColourButton* button : std::as_const(m_colourButtons)) {
        row->addWidget(button);
        connect(button, &ColourButton::changed, this, &FormDialog::edited);
    }
}

void ExportDialog::addOverlayFields()
{
    const Toolset& toolset = toolsetOf(m_tab.kind());
    const Overlays shown = m_onScreen.overlays;
    const auto add = [&](bool Overlays::* flag, const QString& text) {
        m_overlays.emplace_back(flag, addCheck(text, shown.*flag));
    };
    if (shown.answer || !m_tab.hidesAnswer())
        add(&Overlays::answer, toolset.answerOverlay);
    if (m_tab.kind() == Kind::Maze)
        add(&Overlays::codes, tr("C&odes"));
    for (const OverlayInfo& overlay : toolset.overlays) {
        if (shown.*overlay.flag && overlay.flag != &Overlays::route)
            add(overlay.flag, overlay.text);
    }
}

std::optional<PictureType> ExportDialog::type() const
{
    return pictureTypeOf(m_type->currentText().toLower().toStdString());
}

bool ExportDialog::hasCoordinates() const
{
    return !m_style || StyleChoice(m_style->currentIndex()) == StyleChoice::Coordinates;
}

Look ExportDialog::look() const
{
    if (!m_style)
        return {Look::Style::Grid};
    const auto index = static_cast<std::size_t>(m_colours->currentIndex());
    const ColourScheme scheme =
        index < colourSchemes().size()
            ? colourSchemes()[index]
            : ColourScheme{
                  {}, m_colourButtons[0]->rgb(), m_colourButtons[1]->rgb(), m_colourButtons[2]->rgb()};
    const bool hasBlocks = m_walls->currentIndex() == 1;
    const int cell = m_cellSize->value() > m_cellSize->minimum() ? m_cellSize->value() : 0;
    const int wall = std::min(m_wallWidth->value(), cell > 0 ? cell - 1 : INT_MAX);
    return {StyleChoice(m_style->currentIndex()) == StyleChoice::Plain ? Look::Style::Plain
                                                                       : Look::Style::Grid,
            hasBlocks,
            cell,
            hasBlocks ? 0 : wall,
            scheme.walls,
            scheme.paper,
            scheme.route};
}

PictureOptions ExportDialog::options() const
{
    const auto solution = m_solution && !m_tab.hidesAnswer() ? SolutionChoice(m_solution->currentIndex())
                                                             : SolutionChoice::Without;
    PictureOptions options{
        {.answer = false, .labels = hasCoordinates(), .route = solution == SolutionChoice::With},
        look(),
        m_onScreen.notes,
        solution == SolutionChoice::Both,
        pages().size() == 1 ? m_onScreen.robot : nullptr};
    for (const auto& [flag, check] : m_overlays)
        options.overlays.*flag = check->isChecked() && !check->isHidden();
    return options;
}

QList<Entry> ExportDialog::pages() const
{
    return m_all->isChecked() && !m_all->isHidden() ? m_tab.document().entries() : QList{m_shown};
}

void ExportDialog::refresh()
{
    for (const auto& [flag, check] : m_overlays)
        showField(check, hasCoordinates() || (flag != &Overlays::answer && flag != &Overlays::codes));
    showField(m_all, isOnPages() && m_tab.document().count() > 1 && !m_onScreen.notes);
    if (m_style) {
        showField(m_wallWidth, !look().hasBlocks);
        showField(m_ownColours, m_colours->currentIndex() + 1 == m_colours->count());
    }

    const PictureOptions chosen = options();
    const QSize pixels = imageSizeOf(m_shown, chosen);
    QStringList facts{type() == PictureType::Png
                          ? tr("%1 × %2 pixels.").arg(pixels.width()).arg(pixels.height())
                          : QString(" ")};
    if (chosen.addsSolutions)
        facts << (isOnPages() ? tr("The solution follows on a page of its own.")
                              : tr("The solution goes into a second file."));
    m_caption->setText(facts.join(' '));
    // A board of the exercises need not be solvable, and neither need a picture that shows why it is not.
    const bool arePuzzles =
        chosen.look.isPlain() || (m_tab.kind() == Kind::Sudoku && hasGivens(std::get<Sudoku>(m_shown.board)));
    m_task.start(
        [entry = m_shown, chosen, isOnPage = isOnPages(), ratio = devicePixelRatioF(),
         puzzles = arePuzzles ? pages() : QList<Entry>()](const Progress& progress) {
            Result<QImage> image = renderPreview(entry, chosen, isOnPage, pictureRoom * ratio);
            if (image)
                image->setDevicePixelRatio(ratio);
            return std::pair(image, checkPuzzles(spanOf(puzzles), progress));
        },
        [this](const std::pair<Result<QImage>, Status>& outcome) {
            const auto& [image, checked] = outcome;
            setTrouble(*m_caption, !checked);
            if (!checked)
                m_caption->setText(toSentence(checked.error()));
            image ? m_preview->setPixmap(QPixmap::fromImage(*image))
                  : m_preview->setText(toSentence(image.error()));
        });
}

} // namespace gridwright
