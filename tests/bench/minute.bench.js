// One simulated minute with 100 ticking actors, from the press of the button until the page has drawn the result.

import assert from "node:assert/strict";
import { liveWidget, openBook, paste, press } from "../browser/support.js";
import { median, record } from "./record.js";

const RUNS = 5;
const FRAMES = 62 * 60;

const CODE = `
static int32 GTicks = 0;

UCLASS()
class ADrone : public AActor
{
	GENERATED_BODY()

public:
	ADrone() { PrimaryActorTick.bCanEverTick = true; }

	virtual void Tick(float DeltaSeconds) override
	{
		Super::Tick(DeltaSeconds);
		Fuel -= DeltaSeconds;
		if (Fuel <= 0.0f && IsValid(Leader)) { Fuel = 10.0f; }
		if (++GTicks == ${FRAMES * 100}) { UE_LOG(LogTemp, Log, TEXT("All ticked")); }
	}

	UPROPERTY()
	TObjectPtr<ADrone> Leader;

	float Fuel = 10.0f;
};

void Scenario(UWorld* World)
{
	ADrone* Leader = World->SpawnActor<ADrone>();
	for (int32 Index = 1; Index < 100; ++Index) { World->SpawnActor<ADrone>()->Leader = Leader; }
}
`;

async function minuteMs(book) {
  const page = await book.page("playground.html#example=blank");
  const widget = await liveWidget(page, "#sandbox");
  await paste(widget, CODE);
  const start = performance.now();
  await press(widget, "Skip a minute");
  const elapsed = performance.now() - start;
  assert.deepEqual(await widget.locator(".frame-logged").allInnerTexts(), ["All ticked"]);
  await page.context().close();
  return elapsed;
}

const book = await openBook();
try {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await minuteMs(book));
  record({ minute_of_100_actors_ms: Math.round(median(times)) });
} finally {
  await book.close();
}
