class FPathfinder
{
public:
	FPathfinder()
	{
		Grid = NewObject<UGrid>();
	}

	int32 Search()
	{
		Grid->Searches += 1;
		return Grid->Searches;
	}

private:
	UGrid* Grid = nullptr;
};
