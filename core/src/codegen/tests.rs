//! One header with every kind of declaration, whose whole output is a snapshot, and the map beside it.

use super::{Detail, Generated, GeneratedFile, Line, generate};
use crate::reflect::{Settings, reflect};
use crate::syntax::{FileId, Source};

const HEADER: &str = r#"#include "Fort.generated.h"
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnBreached, int32, Wall);
UENUM()
enum class EAlarm : uint8 { Quiet, Loud UMETA(DisplayName = "Très fort") };
USTRUCT()
struct FStore
{
	GENERATED_BODY()
	UPROPERTY() TMap<FName, EAlarm> Bins;
};
UINTERFACE(MinimalAPI)
class UBurnable : public UInterface { GENERATED_BODY() };
class IBurnable
{
	GENERATED_BODY()
public:
	UFUNCTION(BlueprintNativeEvent) bool Ignite(float Heat);
};
UCLASS()
class SIEGE_API AFort : public AActor, public IBurnable
{
	GENERATED_BODY()
public:
	/** Metres. */
	UPROPERTY(EditAnywhere, Replicated, Category = Walls)
	float Height;
	UPROPERTY() uint8 bOpen : 1;
	UPROPERTY() TObjectPtr<AActor> Towers[4];
	UPROPERTY(BlueprintAssignable) FOnBreached OnBreached;
#if WITH_EDITORONLY_DATA
	UPROPERTY() FString Note;
#endif
	int32 Secret;
	UFUNCTION(Server, Reliable, WithValidation) void ServerOpen(const FString& Word);
	UFUNCTION(BlueprintCallable) static int32 Count(TArray<AActor*>& Found, float Reach = 2);
};
"#;

fn generated(path: &str, detail: Detail) -> Generated {
    let sources = [Source::new(path, HEADER)];
    let reflection = reflect(&sources, &Settings::default());
    assert_eq!(reflection.diagnostics, []);
    generate(&reflection, &sources, FileId(0), detail).unwrap()
}

fn fort() -> Generated {
    generated("Siege/Source/Siege/Public/Fort.h", Detail::Whole)
}

#[test]
fn both_files_have_the_shape_of_unreal_5_5() {
    insta::assert_snapshot!("Fort.generated.h", fort().header.text());
    insta::assert_snapshot!("Fort.gen.cpp", fort().source.text());
}

#[test]
fn a_pasted_header_takes_its_name_from_its_include_and_its_module_from_its_export_macro() {
    let source = generated("Pasted.h", Detail::Whole).source;
    assert_eq!(source.name, "Fort.gen.cpp");
    assert!(source.text().contains("/Script/Siege"));
}

#[test]
fn each_line_that_names_a_member_is_blamed_on_it() {
    let code = fort();
    let naming: Vec<_> =
        code.source.lines.iter().filter(|line| line.text.contains("NewProp_Height")).collect();
    assert_eq!(naming.len(), 4);
    for line in naming {
        let subject = code.subject_at(line.origin.unwrap()).unwrap();
        assert_eq!((&*subject.name, subject.lines.clone()), ("Height", 25..=26));
    }
    assert!(!code.source.text().contains("Secret"));
    assert!(code.subject_at(33).unwrap().summary.starts_with("generates nothing"));
}

#[test]
fn a_packaged_game_has_no_metadata_and_no_editor_member() {
    let GeneratedFile { lines, .. } = fort().source;
    let cooked: String = lines.iter().filter(|line| !line.is_editor_only).map(|line| &*line.text).collect();
    assert!(cooked.contains("STRUCT_OFFSET(AFort, Height)"));
    assert!(!cooked.contains("Metres") && !cooked.contains("Note"));
}

#[test]
fn a_line_spells_the_flag_word_that_it_carries() {
    let lines = fort().source.lines;
    let words: Vec<_> =
        lines.iter().filter_map(|line| Some((line.flags?.1, line.gist().to_lowercase()))).collect();
    assert!(words.len() > 20);
    for (bits, text) in words {
        assert!(text.contains(&format!("{bits:08x}")), "{text}");
    }
}

#[test]
fn the_gist_folds_exactly_as_the_whole_does() {
    let folded = |detail| {
        let Generated { header, source, .. } = generated("Fort.h", detail);
        let fold = |line: Line| {
            let shown = line.is_essential.then(|| (line.gist().to_owned(), line.flags));
            (shown, line.section.title, line.origin, line.is_blank, line.is_editor_only)
        };
        header.lines.into_iter().chain(source.lines).map(fold).collect::<Vec<_>>()
    };
    assert_eq!(folded(Detail::Gist), folded(Detail::Whole));
    assert!(fort().source.lines.iter().all(|line| line.is_blank == line.text.is_empty()));
}
