#include "scoring_pages/annotators_page.h"

#include "jobs/messages.h"
#include "scoring/score_report.h"
#include "scoring_pages/model_page.h"
#include "widgets/buttons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QTabWidget>

namespace earmark {
namespace {

QComboBox* makeChooser(const QString& name)
{
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(10);
    return chooser;
}

/// The authors come first, and then an entry that is not an author, if it has a name.
void fillChooser(QComboBox& chooser, const QStringList& authors, const QString& other,
                 const std::optional<QString>& chosen)
{
    const QSignalBlocker quiet(chooser);
    chooser.clear();
    for (const QString& author : authors)
        chooser.addItem(authorName(author));
    if (!other.isEmpty())
        chooser.addItem(other);
    const auto index = chosen ? authors.indexOf(*chosen) : authors.size();
    chooser.setCurrentIndex(static_cast<int>(index));
}

std::optional<QString> authorAt(const QStringList& authors, int index)
{
    return index >= 0 && index < authors.size() ? std::optional(authors[index]) : std::nullopt;
}

} // namespace

AnnotatorsPage::AnnotatorsPage(AnalysisSubject& subject)
    : AnalysisPage(subject),
      m_first(makeChooser("firstAnnotator")),
      m_second(makeChooser("secondAnnotator")),
      m_whole(new QCheckBox(tr("W&hole recordings"))),
      m_table(new ClassTableView(subject, "annotators", tr("Disagreements"))),
      m_matrix(new ConfusionView(subject))
{
    m_whole->setObjectName("wholeRecordings");
    m_whole->setToolTip(asPlainToolTip(tr("Where a person has no checked time of their own, take it that they have "
                                          "looked at all of each recording in which they have an event.")));
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(m_table, tr("By C&lass"));
    tabs->addTab(m_matrix, tr("Matri&x"));
    addControl(tr("Re&ference:"), m_first);
    addControl(tr("&With:"), m_second);
    addControl({}, makeButton("otherLabels", tr("&Other File…"), [this] { askForFile(); }));
    addControl({}, m_whole);
    addControl(tr("Se&gments:"), makeSegmentChooser(*this));
    setContent(tabs);

    connect(m_first, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_choice.firstAuthor = authorAt(m_authors, index);
        invalidate();
    });
    connect(m_second, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_choice.secondAuthor = authorAt(m_authors, index);
        m_choice.secondPath = m_choice.secondAuthor ? QString() : m_path;
        invalidate();
    });
    connect(m_whole, &QCheckBox::toggled, this, [this](bool isOn) {
        m_choice.isWhole = isOn;
        refresh();
    });
}

void AnnotatorsPage::askForFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Another Project or Label File"),
                                                      QFileInfo(subject().document().project().path()).path());
    if (!path.isEmpty())
        compareWith(path);
}

void AnnotatorsPage::compareWith(const QString& path)
{
    m_path = path;
    m_choice = {.secondPath = path, .isWhole = m_choice.isWhole};
    invalidate();
}

QStringList AnnotatorsPage::reportOptions() const
{
    QStringList options;
    if (!explanation().isEmpty())
        return options;
    for (const auto& author : {m_choice.firstAuthor, m_choice.secondAuthor}) {
        if (author)
            options << "--author" << *author;
    }
    if (!m_choice.secondPath.isEmpty())
        options << "--other-labels" << m_choice.secondPath;
    if (m_choice.isWhole && !options.isEmpty())
        options << "--whole-recordings";
    return options;
}

void AnnotatorsPage::fillChoosers()
{
    const auto isGone = [this](const std::optional<QString>& author) { return author && !m_authors.contains(*author); };
    if (isGone(m_choice.firstAuthor))
        m_choice.firstAuthor.reset();
    if (isGone(m_choice.secondAuthor))
        m_choice.secondAuthor.reset();
    if (m_choice.secondPath.isEmpty() && !m_choice.secondAuthor && m_authors.size() > 1) {
        m_choice.firstAuthor = m_authors[0];
        m_choice.secondAuthor = m_authors[1];
    }
    fillChooser(*m_first, m_authors, tr("All labels"), m_choice.firstAuthor);
    fillChooser(*m_second, m_authors, QFileInfo(m_path).fileName(), m_choice.secondAuthor);
}

void AnnotatorsPage::compute()
{
    const auto authors = std::make_shared<QStringList>();
    runInBackground(
        [authors, path = subject().document().project().path()](Reporter& reporter, const BackgroundTask::Post&) {
            *authors = authorsOf(Project::open(path), reporter);
        },
        [this, authors] {
            m_authors = *authors;
            fillChoosers();
            compare();
        });
}

void AnnotatorsPage::compare()
{
    const bool hasTwoAuthors =
        m_choice.firstAuthor && m_choice.secondAuthor && m_choice.firstAuthor != m_choice.secondAuthor;
    if (m_choice.secondPath.isEmpty() && !hasTwoAuthors) {
        explain(m_authors.size() > 1 ? tr("Choose two different authors above, or another file.")
                                     : tr("This project's events do not have two authors. Press Other File to compare "
                                          "them with another project or a label file of the same recordings."));
        return;
    }
    runInBackground(
        [this, path = subject().document().project().path(), choice = m_choice,
         settings = ScoreSettings{subject().segmentSeconds()}](Reporter& reporter, const BackgroundTask::Post& post) {
            const AnnotatorComparison annotators = compareAnnotators(Project::open(path), choice, reporter);
            if (!annotators.explanation.isEmpty()) {
                post([this, text = annotators.explanation] { explain(text); });
                return;
            }
            const auto& [first, second] = annotators.names;
            const PlaceWords words = PlaceWords::forAnnotators(first, second);
            post([this, section = annotatorSection(annotators, settings, reporter),
                  found = std::make_shared<const FoundPlaces>(
                      FoundPlaces{annotators.comparison, findPlaces(annotators.comparison, words)}),
                  matrix = std::make_shared<const ConfusionResult>(annotators.comparison, settings.segmentSeconds,
                                                                   SideNames::forAnnotators(first, second), words)] {
                showContent();
                m_table->setResult(section, found);
                m_matrix->setResult(matrix);
            });
        });
}

} // namespace earmark
